import * as v from 'valibot';
import { RUN_FORMAT } from '../../core/fields.ts';
import { mergeResults, type Result, recordsAmong, resultSchema, supersedes } from '../../core/result.ts';
import { bestOfStages } from '../../core/stars.ts';
import { newId } from '../chance.ts';
import { copyToDatabase } from './copies.ts';
import { changeDatabase, keepAsideInDatabase, readAllDatabase } from './database.ts';
import { type Listing, listing, reportIfPartial } from './listing.ts';
import { localKeys, readAllLocal, readLocal, readText, removeLocal, writeLocal, writeLocalQuietly } from './local.ts';

// Each result has a key of its own and each batch is written once, so two tabs never write over each other.
export const RESULT = 'result:';
const BATCH = 'results:';

/** These many of the latest stay in localStorage, with every record and every stage's best; older ones go to the database. */
export const RECENT_RESULTS = 200;

const batchSchema = v.object({ format: v.literal(RUN_FORMAT), results: v.array(v.unknown()) });

export const newBatch = (results: readonly Result[]): [string, object] => [
  BATCH + newId(),
  { format: RUN_FORMAT, results },
];

/** The latest results and all records, oldest first, without waiting for the database. */
export const recentResults = (): Result[] => mergeResults(readAllLocal(RESULT, resultSchema));

export const recentResult = (id: string): Result | undefined => readLocal(RESULT + id, resultSchema);

/** The copies of the recent results, and the batches of older ones. */
async function resultsInDatabase(): Promise<Result[]> {
  const lists = [[...(await readAllDatabase(RESULT, resultSchema)).values()]];
  for (const [key, batch] of await readAllDatabase(BATCH, batchSchema)) {
    const results = batch.results.filter((result) => v.is(resultSchema, result));
    if (results.length < batch.results.length) await keepAsideInDatabase(key, batch, { ...batch, results });
    lists.push(results);
  }
  return lists.flat();
}

/** Oldest first. */
export async function listResults(): Promise<Listing<Result>> {
  // The batches are read last, so a result that another tab shelves meanwhile is seen twice rather than not at all.
  const { items, isWhole } = await listing(readAllLocal(RESULT, resultSchema), resultsInDatabase());
  return { items: mergeResults(items), isWhole };
}

/** Where the database fails, the player is told, and these are the recent results. */
export const allResults = async (): Promise<Result[]> => reportIfPartial(await listResults());

function isNews(result: Result): boolean {
  const known = recentResult(result.id);
  return !known || supersedes(result, known);
}

/** False where the run has a result already. */
export function addResult(result: Result): boolean {
  if (!isNews(result)) return false;
  writeLocal(RESULT + result.id, result);
  copyToDatabase(RESULT + result.id);
  return true;
}

/** Puts a result that the database has into localStorage. False where it was there. */
export function restoreResult(result: Result): boolean {
  if (!isNews(result)) return false;
  // A value that is still there unread is a newer version's.
  if (!recentResult(result.id) && readText(RESULT + result.id) !== undefined) return false;
  writeLocalQuietly(RESULT + result.id, result);
  return true;
}

const wantedAtHand = (results: readonly Result[]): Result[] => [
  ...recordsAmong(results),
  ...bestOfStages(results),
  ...results.slice(-RECENT_RESULTS),
];

/** Brings the latest of all the results, and the records, into localStorage. */
export function restockResults(results: readonly Result[]): void {
  for (const result of wantedAtHand(results)) restoreResult(result);
}

/** Restocks, and moves the rest to the database. Returns all the results, or undefined, reported, without them. */
export async function shelveResults(): Promise<Result[] | undefined> {
  const listed = await listResults();
  const results = reportIfPartial(listed);
  if (!listed.isWhole) return undefined;
  const wanted = new Set(wantedAtHand(results).map(({ id }) => id));
  const atHand = new Set(recentResults().map(({ id }) => id));
  const older = results.filter(({ id }) => atHand.has(id) && !wanted.has(id));
  const copies = older.map(({ id }) => [RESULT + id, undefined] as const);
  if (older.length >= RECENT_RESULTS / 2 && (await changeDatabase([newBatch(older), ...copies]))) {
    for (const [key] of copies) removeLocal(key);
  }
  restockResults(results);
  return results;
}

export const needsShelving = (): boolean => localKeys(RESULT).length > RECENT_RESULTS * 1.5;
