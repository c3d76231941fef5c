// What home and a result's sheet need of a long history, so that they need not read it. It is only a cache.
import * as v from 'valibot';
import { solvedDays } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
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
import { winStreak } from '../../core/stats.ts';
import { parseJson } from '../../core/stored.ts';
import { slicer } from '../slices.ts';
import { type Changes, databaseKeys, databaseValues } from './database.ts';
import type { Listing } from './listing.ts';
import { RESULT, recentResults } from './results.ts';

const SUMMARY = 'summary';
/** Raise it with any change to what a summary holds, or to the rules by which that follows from the results. */
const VERSION = 1;
/** Of a level's games, and of its successes: enough for the longest average. */
const LATEST = 100;

/**
 * For each topic that was asked for, the results that matter, and besides those each stage's best and all that came
 * after the summary. Without a summary it is all that is known.
 */
export type Excerpt = Listing<Result> & { summary?: Summary };

// A topic is a month, with its days' first tries, or a level, with its records and latest games.
export const monthOf = (day: Day): string => day.slice(0, 7);

export function topicsOf(result: Result): string[] {
  const day = dayOf(result.purpose);
  return day ? [levelOf(result), monthOf(day)] : [levelOf(result)];
}

/** With the hash of each topic's text. */
type Head = Summary & { topics: Record<string, number> };

const storedSchema = v.object({ head: v.string(), marks: v.instance(ArrayBuffer), check: v.number() });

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

/** It covers the summary and all that it was made from, so it fails for a damaged one and a stale one alike. */
function checkOf(head: string, marks: Uint32Array, shelf: readonly string[], atHand: readonly Result[]): number {
  let sum = 0;
  // By index, as this loop runs cold and an iterator is then several times slower.
  for (let index = 0; index < marks.length; index++) sum = (Math.imul(sum, 31) + marks[index]) | 0;
  const results = atHand.map((result) => `${result.id} ${resultOrder(result)} ${result.outcome}`);
  return hashText([VERSION, head, sum, shelf, results].join());
}

/** The changes that store the summary of all `results`, for stores that will hold `keys` and `atHand`. */
export async function summarise(results: readonly Result[], keys: string[], atHand: Result[]): Promise<Changes> {
  const pause = slicer();
  const marks: number[] = [];
  for (const result of results) {
    marks.push(...marksOf(result));
    await pause();
  }
  const [levels, months] = [new Map<string, Result[]>(), new Map<string, Result[]>()];
  for (const result of countedAmong(results)) {
    const [level, month] = topicsOf(result);
    if (isRanked(result)) levels.get(level)?.push(result) ?? levels.set(level, [result]);
    if (month) months.get(month)?.push(result) ?? months.set(month, [result]);
    await pause();
  }

  const upTo = results.length > 0 ? resultOrder(results[results.length - 1]) : -1;
  const days = solvedDays([...months.values()].flat());
  const summary: Head = { upTo, winStreaks: {}, solvedDays: days, hasDays: months.size > 0, topics: {} };
  const changes: [string, unknown][] = [];
  for (const [topic, own] of [...levels, ...months]) {
    if (levels.has(topic)) summary.winStreaks[topic] = winStreak(own);
    const kept = levels.has(topic)
      ? mergeResults([...recordsAmong(own), ...own.filter(isSuccess).slice(-LATEST), ...own.slice(-LATEST)])
      : own;
    const text = JSON.stringify(kept);
    summary.topics[topic] = hashText(text);
    changes.push([`${SUMMARY}:${topic}`, text]);
    await pause();
  }
  const [head, sorted] = [JSON.stringify(summary), Uint32Array.from(marks).sort()];
  const check = checkOf(head, sorted, shelved(keys, atHand), atHand);
  return [...changes, [SUMMARY, { format: FORMAT, head, marks: sorted.buffer, check }]];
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
  const atHand = recentResults();
  const [keys, [stored, ...texts]] = await reading;
  const shelf = shelved(keys, atHand);
  if (shelf.length === 0) return { items: atHand, isWhole: true };

  if (!v.is(storedSchema, stored) || stored.marks.byteLength % Uint32Array.BYTES_PER_ELEMENT) return undefined;
  const summary = parseJson(stored.head) as Head | undefined;
  if (!summary) return undefined;
  const marks = new Uint32Array(stored.marks);
  const covered = atHand.filter((result) => resultOrder(result) <= summary.upTo);
  const later = atHand.slice(covered.length);
  const isSound =
    stored.check === checkOf(stored.head, marks, shelf, covered) &&
    topics.every(
      (topic, index) => !(topic in summary.topics) || summary.topics[topic] === hashText(String(texts[index])),
    ) &&
    ![...later, ...(own ? [own] : [])].flatMap(marksOf).some((mark) => hasMark(marks, mark));
  if (!isSound) return undefined;
  const kept = topics.flatMap((topic, index): Result[] =>
    topic in summary.topics ? JSON.parse(String(texts[index])) : [],
  );
  return { items: mergeResults([...kept, ...bestOfStages(covered), ...later]), isWhole: true, summary };
}
