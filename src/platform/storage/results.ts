import * as v from 'valibot';
import { RUN_FORMAT } from '../../core/fields.ts';
import { mergeResults, mergingResults, type Result, resultOrder, resultSchema, supersedes } from '../../core/result.ts';
import { newId } from '../chance.ts';
import { inPieces, inSlices, type Progress, slicer } from '../slices.ts';
import { copyToDatabase } from './copies.ts';
import { changeDatabaseOrThrow, keepAsideInDatabase, LONG_PATIENCE, readAllDatabase } from './database.ts';
import { type Listing, listing, reportIfPartial } from './listing.ts';
import { localKeys, readLocal, readText, writeLocal, writeLocalQuietly } from './local.ts';

// Each result has a key of its own and each batch is written once, so two tabs never write over each other.
export const RESULT = 'result:';
const BATCH = 'results:';

/** These many of the latest stay in localStorage, with each level's and each stage's best; older ones go to the database. */
export const RECENT_RESULTS = 200;

const batchSchema = v.object({ format: v.literal(RUN_FORMAT), results: v.array(v.unknown()) });

/** A batch is unpacked in one task, which this keeps short. */
const BATCH_SIZE = 500;

export const newBatches = (results: readonly Result[], key = BATCH + newId()): [string, object][] =>
  inPieces(results, BATCH_SIZE).map((piece, index) => [`${key}/${index}`, { format: RUN_FORMAT, results: piece }]);

/** The key that `newBatches` was given. */
export const originOf = (key: string): string => key.replace(/\/\d+$/, '');

/** A screen asks for the recent results several times, so those that were checked are kept by their texts. */
let checked: WeakRef<Map<string | undefined, Result>> | undefined;

/** They may be collected while nobody holds this. */
export function checkedResults(): Map<string | undefined, Result> {
  const known = checked?.deref() ?? new Map();
  checked = new WeakRef(known);
  return known;
}

/** The latest results and the bests, oldest first, without waiting for the database. */
export function recentResults(): Result[] {
  const known = checkedResults();
  const results: Result[] = [];
  for (const key of localKeys(RESULT)) {
    const text = readText(key);
    const result = known.get(text) ?? readLocal(key, resultSchema);
    if (!result) continue;
    known.set(text, result);
    results.push(result);
  }
  return mergeResults(results);
}

export const recentResult = (id: string): Result | undefined => readLocal(RESULT + id, resultSchema);

/** The copies of the recent results, and the batches of older ones. */
async function resultsInDatabase(progress?: Progress): Promise<Result[]> {
  const pause = slicer(progress);
  const lists = [[...(await readAllDatabase(RESULT, resultSchema)).values()]];
  const batches = await readAllDatabase(BATCH, batchSchema, LONG_PATIENCE);
  const total = [...batches.values()].reduce((sum, { results }) => sum + results.length, 0);
  let read = 0;
  for (const [key, batch] of batches) {
    const results: Result[] = [];
    for (const piece of inPieces(batch.results, BATCH_SIZE)) {
      results.push(...piece.filter((result) => v.is(resultSchema, result)));
      read += piece.length;
      await pause(read / total);
    }
    // The new keys follow from the old one, so two tabs that do this at once write the same.
    if (results.length < batch.results.length) await keepAsideInDatabase(key, batch, newBatches(results, key));
    else if (results.length > BATCH_SIZE)
      await changeDatabaseOrThrow([[key, undefined], ...newBatches(results, key)]).catch(() => undefined);
    lists.push(results);
  }
  // Nearly in order, they are quick to sort.
  return lists
    .filter(({ length }) => length > 0)
    .sort(([one], [other]) => resultOrder(one) - resultOrder(other))
    .flat();
}

/** Oldest first. */
export async function listResults(progress?: Progress): Promise<Listing<Result>> {
  // The batches are read last, so a result that another tab shelves meanwhile is seen twice rather than not at all.
  const { items, isWhole } = await listing(recentResults(), resultsInDatabase(progress));
  return { items: await inSlices(mergingResults(items)), isWhole };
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
