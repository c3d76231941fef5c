import { type Result, recordsAmong } from '../../core/result.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { changeDatabase, databaseKeys, LONG_PATIENCE, readAllDatabase, readDatabase } from './database.ts';
import { type Listing, listing, reportIfPartial } from './listing.ts';
import { readAllLocal, readLocal, removeLocal, writeLocal } from './local.ts';

export const REPLAY = 'replay:';

/** These many of the latest replays are kept, with those of every record. */
const KEPT_REPLAYS = 1000;

/** In letters: the room in localStorage for replays that the database refuses. The rest is for saves and results. */
const WAITING_ROOM = 200_000;

export const fitWaitingRoom = (runs: readonly Run[]): boolean => JSON.stringify(runs).length <= WAITING_ROOM;

/** Replays for which there was no room last until the page closes. */
const unsaved = new Map<string, Run>();

const waitingReplays = (): Run[] => readAllLocal(REPLAY, runSchema);

/** It waits in localStorage, which is written at once, as the page may close before the database has it. */
export async function addReplay(run: Run): Promise<void> {
  writeLocal(REPLAY + run.id, run);
  const waiting = waitingReplays();
  if (await changeDatabase(waiting.map((each) => [REPLAY + each.id, each]))) {
    for (const { id } of waiting) removeLocal(REPLAY + id);
  } else if (!fitWaitingRoom(waiting)) {
    unsaved.set(run.id, run);
    removeLocal(REPLAY + run.id);
  }
}

/** How the id of another program's game begins. */
export const FOREIGN = 'foreign-';

/** The latest few that this page has opened, so that Back finds them. */
let foreignReplays: Run[] = [];
const FOREIGN_AT_HAND = 10;

/** Only the latest is stored, for a reload: the player still has its file. It may be too long for localStorage. */
export async function addForeignReplay(run: Run): Promise<void> {
  foreignReplays = [...foreignReplays, run].slice(-FOREIGN_AT_HAND);
  const earlier = await databaseKeys(REPLAY + FOREIGN).catch(() => []);
  await changeDatabase([...earlier.map((key) => [key, undefined] as const), [REPLAY + run.id, run]]);
}

/** Rejects where the database cannot be read, which is not the same as a replay that is not kept. */
export const readReplay = async (id: string): Promise<Run | undefined> =>
  unsaved.get(id) ??
  foreignReplays.find((run) => run.id === id) ??
  readLocal(REPLAY + id, runSchema) ??
  readDatabase(REPLAY + id, runSchema);

const replaysAtHand = (): Run[] => [...unsaved.values(), ...waitingReplays()];

export function listReplayIds(): Promise<Listing<string>> {
  const stored = databaseKeys(REPLAY).then((keys) => keys.map((key) => key.slice(REPLAY.length)));
  return listing(
    replaysAtHand().map(({ id }) => id),
    stored,
  );
}

export async function listReplays(): Promise<Listing<Run>> {
  const { items, isWhole } = await listing(replaysAtHand(), readAllDatabase(REPLAY, runSchema, LONG_PATIENCE));
  return { items: [...new Map(items.map((run) => [run.id, run])).values()], isWhole };
}

/** `results` must be all that there are: only then is it known which were records. */
export async function tidyReplays(results: readonly Result[]): Promise<void> {
  const stored = new Set(reportIfPartial(await listReplayIds()));
  const records = new Set(recordsAmong(results));
  const surplus = results.filter((result) => stored.has(result.id) && !records.has(result)).slice(0, -KEPT_REPLAYS);
  if (surplus.length > 0) await changeDatabase(surplus.map(({ id }) => [REPLAY + id, undefined]));
}
