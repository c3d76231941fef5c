import { type Result, recordsAmong } from '../../core/result.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { changeDatabase, databaseKeys, readAllDatabase, readDatabase } from './database.ts';
import { readAllLocal, readLocal, removeLocal, writeLocal } from './local.ts';

export const REPLAY = 'replay:';

/** These many of the latest replays are kept, with those of every record. */
const KEPT_REPLAYS = 1000;

/** Replays that the database refused last until the page closes. */
const unsaved = new Map<string, Run>();

async function moveToDatabase(run: Run): Promise<void> {
  if (!(await changeDatabase([[REPLAY + run.id, run]]))) unsaved.set(run.id, run);
  removeLocal(REPLAY + run.id);
}

/** It waits in localStorage, which is written at once, as the page may close before the database has it. */
export function addReplay(run: Run): Promise<void> {
  writeLocal(REPLAY + run.id, run);
  return moveToDatabase(run);
}

const waitingReplays = (): Run[] => readAllLocal(REPLAY, runSchema);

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
  for (const run of waitingReplays()) await moveToDatabase(run);
  const stored = await replayIds();
  const records = new Set(recordsAmong(results));
  const surplus = results.filter((result) => stored.has(result.id) && !records.has(result)).slice(0, -KEPT_REPLAYS);
  if (surplus.length > 0) await changeDatabase(surplus.map(({ id }) => [REPLAY + id, undefined]));
}
