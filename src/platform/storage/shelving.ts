import { firstTries, SHOWN_DAYS } from '../../core/daily.ts';
import type { Job } from '../../core/job.ts';
import { levelOf, mergeResults, type Result, recordsAmong } from '../../core/result.ts';
import { bestOfStages } from '../../core/stars.ts';
import { inSlices, type Progress, slicer } from '../slices.ts';
import { changeDatabaseOrThrow } from './database.ts';
import { reportFailedRead, reportIfPartial } from './listing.ts';
import { localKeys, readText, removeLocal, writeLocalQuietly } from './local.ts';
import { recover } from './recovery.ts';
import { listResults, newBatches, originOf, RECENT_RESULTS, RESULT, recentResults, restoreResult } from './results.ts';
import { type Excerpt, excerptFromSummary, resultKeys, SUMMARY, storedHead, summarise } from './summary.ts';

/** The latest results, the latest days' tries, each stage's best, and of each level's older records the first and the one to beat. */
function* wantedAtHand(results: readonly Result[]): Job<Result[]> {
  const latest = new Set(results.slice(-RECENT_RESULTS));
  const older = recordsAmong(results).filter((record) => !latest.has(record));
  const lastOfEach = (records: Result[]): Result[] => [...new Map(records.map((one) => [levelOf(one), one])).values()];
  yield;
  const days = [...firstTries(results)].sort(([one], [other]) => (one < other ? -1 : 1)).slice(-SHOWN_DAYS);
  const tries = days.flatMap(([, ofDay]) => ofDay);
  yield;
  return mergeResults([
    ...tries,
    ...lastOfEach(older),
    ...lastOfEach(older.reverse()),
    ...bestOfStages(results),
    ...latest,
  ]);
}

export const needsShelving = (): boolean =>
  localKeys(RESULT).length >= (storedHead()?.atHand ?? RECENT_RESULTS) + RECENT_RESULTS / 2;

/**
 * Leaves in localStorage just the results that are wanted there, and makes the summary anew. Returns all the results,
 * or undefined, reported, without them.
 */
export async function shelveResults(progress?: Progress): Promise<Result[] | undefined> {
  // An erasure ends the work at a pause, so there is one before each store is written.
  const pause = slicer();
  // Before the results are read, so that whatever comes meanwhile stays where it is, and makes the summary stale at worst.
  const texts = new Map(recentResults().map(({ id }) => [id, readText(RESULT + id)]));
  const keysBefore = new Set(await resultKeys().catch(() => []));
  const listed = await listResults(progress);
  const results = reportIfPartial(listed);
  if (!listed.isWhole) return undefined;

  // The reading may have cut a batch up, or mended it.
  const keys = (await resultKeys().catch(() => [])).filter(
    (key) => keysBefore.has(key) || keysBefore.has(originOf(key)),
  );
  const wanted = await inSlices(wantedAtHand(results));
  for (const { id } of wanted) texts.delete(id);
  const batches = newBatches(results.filter(({ id }) => texts.has(id)));
  const copies = new Set([...texts.keys()].map((id) => RESULT + id));
  const keysAfter = [...keys.filter((key) => !copies.has(key)), ...batches.map(([key]) => key)];
  const summary = await summarise(results, keysAfter, wanted);
  await pause();
  const changes = [...batches, ...[...copies].map((key) => [key, undefined] as const), ...summary.database];
  // Nothing is lost where this fails, so that is not reported.
  const isShelved = await changeDatabaseOrThrow(changes).then(
    () => true,
    () => false,
  );
  await pause();
  if (isShelved) {
    for (const [id, text] of texts) if (readText(RESULT + id) === text) removeLocal(RESULT + id);
    writeLocalQuietly(SUMMARY, summary.local);
  }
  for (const result of wanted) restoreResult(result);
  return results;
}

/** What the history says on these topics, or on `own`'s sheet. Where the database fails, the player is told. */
export async function readExcerpt(topics: readonly string[], own?: Result): Promise<Excerpt> {
  // Until the stores agree, localStorage may hold what was erased, which must not be shelved.
  const isRecovered = (await recover()) !== 'failed';
  const excerpt = isRecovered && (await excerptFromSummary(topics, own).catch(() => false as const));
  if (excerpt) return excerpt;
  const results = excerpt === false ? reportFailedRead() : await shelveResults();
  return { items: results ?? recentResults(), isWhole: results !== undefined };
}
