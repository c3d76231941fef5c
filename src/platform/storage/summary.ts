// What home and a result's sheet need of a long history, so that they need not read it. It is only a cache.
import * as v from 'valibot';
import { solvedDays } from '../../core/daily.ts';
import { addDays, type Day, WEEK, weekStart } from '../../core/day.ts';
import { FORMAT } from '../../core/fields.ts';
import { hashText } from '../../core/random.ts';
import {
  countedAmong,
  dayBoardOf,
  dayOf,
  isRanked,
  isSuccess,
  levelOf,
  mergeResults,
  type Result,
  recordsAmong,
  resultOrder,
  type Summary,
} from '../../core/result.ts';
import { bestOfStages } from '../../core/stars.ts';
import { LONGEST_AVERAGE, winStreak } from '../../core/stats.ts';
import { parseJson } from '../../core/stored.ts';
import { slicer } from '../slices.ts';
import { type Changes, databaseKeys, databaseValues } from './database.ts';
import type { Listing } from './listing.ts';
import { readText } from './local.ts';
import { RECENT_RESULTS, RESULT, recentResults } from './results.ts';

/** In localStorage its head, and in the database its marks and, after a colon, its topics. */
export const SUMMARY = 'summary';
/** Raise it with any change to what a summary holds, or to the rules by which that follows from the results. */
const VERSION = 1;

/**
 * For each topic that was asked for, the results that matter, and besides those each stage's best and all that came
 * after the summary. Without a summary it is all that is known.
 */
export type Excerpt = Listing<Result> & { summary?: Summary };

// A topic is a month, with its days' first tries, or a level, with its records and latest games.
export const monthOf = (day: Day): string => day.slice(0, 7);

export function topicsOf(result: Result): string[] {
  const day = dayOf(result.purpose);
  if (!day) return [levelOf(result)];
  // The day's week, which may earn a trophy, can reach into another month.
  const months = [day, weekStart(day), addDays(weekStart(day), WEEK - 1)].map(monthOf);
  return [levelOf(result), ...new Set(months)];
}

/** The hashes tie it to the database, so that they fail for a damaged summary and a stale one alike. */
type Head = Summary & { hashes: { shelf: number; marks: number; topics: Record<string, number> } };

const storedSchema = v.object({ head: v.string(), check: v.number(), atHand: v.number() });

/** Unlike any other stored value, one that is damaged is neither reported nor kept. */
export function storedHead(): v.InferOutput<typeof storedSchema> | undefined {
  const stored = parseJson(readText(SUMMARY));
  return v.is(storedSchema, stored) ? stored : undefined;
}

/** A later result that shares one of these may displace this one, or not count beside it. */
function marksOf(result: Result): number[] {
  const board = result.counts && dayBoardOf(result);
  return board ? [hashText(result.id), hashText(board)] : [hashText(result.id)];
}

/** Those of the copies and of the batches. */
export const resultKeys = (): Promise<string[]> => databaseKeys('result');

/** The keys of what only the database has. A batch is never changed, so its key stands for its results. */
function shelved(keys: readonly string[], atHand: readonly Result[]): string[] {
  const copies = new Set(atHand.map(({ id }) => RESULT + id));
  return keys.filter((key) => !copies.has(key)).sort();
}

function sumOf(marks: Uint32Array): number {
  let sum = 0;
  // By index, as this loop runs cold and an iterator is then several times slower.
  for (let index = 0; index < marks.length; index++) sum = (Math.imul(sum, 31) + marks[index]) | 0;
  return sum;
}

/** Ties a head to the results that were at hand when it was made. */
const checkOf = (head: string, covered: readonly Result[]): number =>
  hashText([VERSION, head, ...covered.map((result) => result.id + resultOrder(result) + result.outcome)].join());

/** The summary of all `results` as each store holds it, for stores that will hold `keys` and `atHand`. */
export async function summarise(
  results: readonly Result[],
  keys: readonly string[],
  atHand: readonly Result[],
): Promise<{ local: object; database: Changes }> {
  const pause = slicer();
  const marks: number[] = [];
  for (const result of results) {
    marks.push(...marksOf(result));
    await pause();
  }
  const [levels, months] = [new Map<string, Result[]>(), new Map<string, Result[]>()];
  for (const result of countedAmong(results)) {
    const [level, day] = [levelOf(result), dayOf(result.purpose)];
    const month = day && monthOf(day);
    if (isRanked(result)) levels.get(level)?.push(result) ?? levels.set(level, [result]);
    if (month) months.get(month)?.push(result) ?? months.set(month, [result]);
    await pause();
  }

  const sorted = Uint32Array.from(marks).sort();
  const summary: Head = {
    upTo: results.length > 0 ? resultOrder(results[results.length - 1]) : -1,
    winStreaks: {},
    solvedDays: solvedDays([...months.values()].flat()),
    hasDays: months.size > 0,
    hashes: { shelf: hashText(shelved(keys, atHand).join()), marks: sumOf(sorted), topics: {} },
  };
  const database: [string, unknown][] = [[SUMMARY, sorted.buffer]];
  for (const [topic, own] of [...levels, ...months]) {
    let kept = own;
    if (levels.has(topic)) {
      await pause();
      summary.winStreaks[topic] = winStreak(own);
      await pause();
      kept = mergeResults(
        [recordsAmong(own), own.filter(isSuccess).slice(-LONGEST_AVERAGE), own.slice(-LONGEST_AVERAGE)].flat(),
      );
    }
    await pause();
    const text = JSON.stringify(kept);
    summary.hashes.topics[topic] = hashText(text);
    database.push([`${SUMMARY}:${topic}`, text]);
  }
  const head = JSON.stringify(summary);
  return { local: { format: FORMAT, head, check: checkOf(head, atHand), atHand: atHand.length }, database };
}

/** What localStorage alone can tell, for a first drawing. The database has yet to confirm it. */
export function excerptAtHand(): Excerpt & { summary?: Head } {
  const items = recentResults();
  const stored = storedHead();
  if (stored) {
    const summary = parseJson(stored.head) as Head | undefined;
    const covered = summary && items.filter((result) => resultOrder(result) <= summary.upTo);
    if (covered && stored.check === checkOf(stored.head, covered)) return { items, isWhole: true, summary };
  }
  // With fewer, none has been shelved yet.
  return { items, isWhole: items.length < RECENT_RESULTS };
}

function hasMark(sorted: Uint32Array, mark: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < mark) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === mark;
}

/**
 * Undefined where the summary is missing, stale or damaged, or has taken in `own`, whose sheet asks how things stood
 * without it. Rejects where the database fails.
 */
export async function excerptFromSummary(topics: readonly string[], own?: Result): Promise<Excerpt | undefined> {
  const reading = Promise.all([
    resultKeys(),
    databaseValues([SUMMARY, ...topics.map((topic) => `${SUMMARY}:${topic}`)]),
  ]);
  const { items, summary } = excerptAtHand();
  const [keys, [stored, ...texts]] = await reading;
  const shelf = shelved(keys, items);
  if (shelf.length === 0) return { items, isWhole: true };
  if (!summary || !(stored instanceof ArrayBuffer)) return undefined;

  const { hashes } = summary;
  const marks = new Uint32Array(stored, 0, stored.byteLength >> 2);
  const later = items.filter((result) => resultOrder(result) > summary.upTo);
  const kept = topics.map((topic, index) => (topic in hashes.topics ? String(texts[index]) : undefined));
  const isSound =
    hashes.shelf === hashText(shelf.join()) &&
    hashes.marks === sumOf(marks) &&
    kept.every((text, index) => text === undefined || hashes.topics[topics[index]] === hashText(text)) &&
    ![...later, ...(own ? [own] : [])].flatMap(marksOf).some((mark) => hasMark(marks, mark));
  if (!isSound) return undefined;
  const older = kept.flatMap((text): Result[] => JSON.parse(text ?? '[]'));
  // A later result must not stand in for the one that it betters: its sheet asks how things stood before.
  const stages = bestOfStages(items.filter((result) => resultOrder(result) <= summary.upTo));
  return { items: mergeResults([...older, ...stages, ...later]), isWhole: true, summary };
}
