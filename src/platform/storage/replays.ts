import { type Result, recordsAmong } from '../../core/result.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { changeDatabase, databaseKeys, readAllDatabase, readDatabase } from './database.ts';
import { readAllLocal, readLocal, removeLocal, writeLocal } from './local.ts';

export const REPLAY = 'replay:';

/** These many of the latest replays are kept, with those of every record. */
const KEPT_REPLAYS = 1000;

/** In letters: the room in localStorage for replays that the database refuses. The rest is for saves and results. */
const WAITING_ROOM = 200_000;

/** Replays for which there was no room last until the page closes. */
const unsaved = new Map<string, Run>();

const waitingReplays = (): Run[] => readAllLocal(REPLAY, runSchema);

/** It waits in localStorage, which is written at once, as the page may close before the database has it. */
export async function addReplay(run: Run): Promise<void> {
  writeLocal(REPLAY + run.id, run);
  const waiting = waitingReplays();
  if (await changeDatabase(waiting.map((each) => [REPLAY + each.id, each]))) {
    for (const { id } of waiting) removeLocal(REPLAY + id);
  } else if (JSON.stringify(waiting).length > WAITING_ROOM) {
    unsaved.set(run.id, run);
    removeLocal(REPLAY + run.id);
  }
}

export const readReplay = async (id: string): Promise<Run | undefined> =>
  unsaved.get(id) ?? readLocal(REPLAY + id, runSchema) ?? readDatabase(REPLAY + id, runSchema);

export async function replayIds(): Promise<Set<string>> {
  const early = [...unsaved.values(), ...waitingReplays()].map(({ id }) => id);
  return new Set([...early, ...(await databaseKeys(REPLAY)).map((key) => key.slice(REPLAY.length))]);
}

export async function allReplays(): Promise<Run[]> {
  const runs = [...unsaved.values(), ...waitingReplays(), ...(await readAllDatabase(REPLAY, runSchema)).values()];
  return [...new Map(runs.map((run) => [run.id, run])).values()];
}

export async function tidyReplays(results: readonly Result[]): Promise<void> {
  const stored = await replayIds();
  const records = new Set(recordsAmong(results));
  const surplus = results.filter((result) => stored.has(result.id) && !records.has(result)).slice(0, -KEPT_REPLAYS);
  if (surplus.length > 0) await changeDatabase(surplus.map(({ id }) => [REPLAY + id, undefined]));
}
