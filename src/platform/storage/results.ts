import * as v from 'valibot';
import { mergeResults, type Result, recordsAmong, resultSchema, supersedes } from '../../core/result.ts';
import { FORMAT } from '../../core/run.ts';
import { newId } from '../chance.ts';
import { canUseDatabase, changeDatabase, keepAsideInDatabase, readAllDatabase } from './database.ts';
import { localKeys, readAllLocal, readLocal, removeLocal, writeLocal } from './local.ts';

// Each result has a key of its own and each batch is written once, so two tabs never write over each other.
export const RESULT = 'result:';
const BATCH = 'results:';

/** These many of the latest stay in localStorage, with every record; older ones go to the database. */
export const RECENT_RESULTS = 200;

const batchSchema = v.object({ format: v.literal(FORMAT), results: v.array(v.unknown()) });

export const newBatch = (results: readonly Result[]): [string, object] => [
  BATCH + newId(),
  { format: FORMAT, results },
];

/** The latest results and all records, oldest first, without waiting for the database. */
export const recentResults = (): Result[] => mergeResults(readAllLocal(RESULT, resultSchema));

export const recentResult = (id: string): Result | undefined => readLocal(RESULT + id, resultSchema);

async function archivedResults(): Promise<Result[]> {
  const batches: Result[][] = [];
  for (const [key, batch] of await readAllDatabase(BATCH, batchSchema)) {
    const results = batch.results.filter((result) => v.is(resultSchema, result));
    if (results.length < batch.results.length) await keepAsideInDatabase(key, batch, { ...batch, results });
    batches.push(results);
  }
  return batches.flat();
}

export async function allResults(): Promise<Result[]> {
  // In this order, a result that another tab archives meanwhile is seen twice rather than not at all.
  const recent = readAllLocal(RESULT, resultSchema);
  return mergeResults([...recent, ...(await archivedResults())]);
}

function isNews(result: Result): boolean {
  const known = recentResult(result.id);
  return !known || supersedes(result, known);
}

/** False where the run has a result already. */
export function addResult(result: Result): boolean {
  if (!isNews(result)) return false;
  if (!writeLocal(RESULT + result.id, result)) void changeDatabase([newBatch([result])]);
  return true;
}

/** Brings the latest results and the records into localStorage, and moves the rest to the database. */
export async function shelveResults(): Promise<void> {
  if (!(await canUseDatabase())) return;
  const results = await allResults();
  const wanted = new Map(
    [...recordsAmong(results), ...results.slice(-RECENT_RESULTS)].map((result) => [result.id, result]),
  );
  const older = recentResults().filter(
    ({ id, endedAt }) => !wanted.has(id) && endedAt <= (results.at(-1)?.endedAt ?? 0),
  );
  if (older.length >= RECENT_RESULTS / 2 && (await changeDatabase([newBatch(older)]))) {
    for (const { id } of older) removeLocal(RESULT + id);
  }
  for (const result of wanted.values()) if (isNews(result)) writeLocal(RESULT + result.id, result);
}

export const needsShelving = (): boolean => localKeys(RESULT).length > RECENT_RESULTS * 1.5;
