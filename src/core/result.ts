import * as v from 'valibot';
import { orderSchema } from './order.ts';
import {
  countSchema,
  daySchema,
  FORMAT,
  idSchema,
  instantSchema,
  originSchema,
  type Performance,
  parSchema,
  performanceEntries,
} from './run.ts';

/** The levels of the two series of daily boards: the first, and the weekly one. */
export const DAILY_LEVEL = 'daily';
export const WEEKLY_LEVEL = 'today';
export const PATH_LEVEL = 'path';

export const resultSchema = v.object({
  format: v.literal(FORMAT),
  id: idSchema,
  game: idSchema,
  level: v.pipe(v.string(), v.maxLength(200)),
  origin: originSchema,
  daily: v.optional(daySchema),
  stage: v.optional(idSchema),
  par: v.optional(parSchema),
  /** The hash of a given board, by which it is known when it comes again. */
  board: v.optional(countSchema),
  endedAt: instantSchema,
  order: orderSchema,
  ...performanceEntries,
  /** The app made the last move. */
  byApp: v.optional(v.literal(true)),
  match: v.optional(v.object({ wins: v.tuple([countSchema, countSchema]), isShared: v.optional(v.literal(true)) })),
});

/** How a run ended. It outlives the run's replay. */
export type Result = v.InferOutput<typeof resultSchema>;

/** A score counts however the game ended; a time counts only for a win. */
export const isSuccess = ({ outcome, score }: Performance): boolean =>
  score === undefined ? outcome === 'won' : outcome !== 'abandoned' && score > 0;

/** The clock starts with the first move, so a board that this move wins has no time to compare. */
export const isWonAtOnce = ({ outcome, score, time }: Performance): boolean =>
  outcome === 'won' && score === undefined && time === 0;

export const isRanked = (result: Result): boolean =>
  !result.helped &&
  (result.origin === 'dealt' || result.origin === 'daily') &&
  !isWonAtOnce(result) &&
  !result.match?.isShared;

/** The same for all tries at one daily board, of either series. */
export const dailyKey = ({ game, daily, par }: Pick<Result, 'game' | 'daily' | 'par'>): string =>
  `${game} ${daily} ${par ? WEEKLY_LEVEL : DAILY_LEVEL}`;

/** Also leaves out a second "first try" at a daily board, made on another device or while the first could not be read. */
export function rankedAmong(results: readonly Result[]): Result[] {
  const tried = new Set<string>();
  return results.filter((result) => {
    if (result.origin !== 'daily') return isRanked(result);
    const board = dailyKey(result);
    const isFirst = !tried.has(board);
    tried.add(board);
    return isFirst && isRanked(result);
  });
}

export const resultOrder = ({ order, endedAt }: Result): number => order ?? endedAt;

export function beats(one: Performance, other: Performance): boolean {
  if (!isSuccess(one) || !isSuccess(other)) return isSuccess(one);
  return one.score === other.score ? one.time < other.time : (one.score ?? 0) > (other.score ?? 0);
}

/** Of two results of one run, as two tabs can make, the first to be finished stands. */
export function supersedes(one: Result, other: Result): boolean {
  const isFinished = one.outcome !== 'abandoned';
  return isFinished === (other.outcome !== 'abandoned') ? resultOrder(one) < resultOrder(other) : isFinished;
}

/** One result for each run, oldest first. */
export function mergeResults(results: Iterable<Result>): Result[] {
  const byRun = new Map<string, Result>();
  for (const result of results) {
    const known = byRun.get(result.id);
    if (!known || supersedes(result, known)) byRun.set(result.id, result);
  }
  return [...byRun.values()].sort((a, b) => resultOrder(a) - resultOrder(b) || (a.id < b.id ? -1 : 1));
}

/** Every result that was its level's best when it was set, oldest first. Boards with a par give medals and stars instead, and a match has only its winner. */
export function recordsAmong(results: readonly Result[]): Result[] {
  const bests = new Map<string, Result>();
  return rankedAmong(results).filter((result) => {
    if (!isSuccess(result) || result.par || result.match) return false;
    const key = `${result.game} ${result.level}`;
    const best = bests.get(key);
    if (best && !beats(result, best)) return false;
    bests.set(key, result);
    return true;
  });
}

export const ofLevel = (results: readonly Result[], game: string, level: string): Result[] =>
  results.filter((result) => result.game === game && result.level === level);

export const bestOf = (levelResults: readonly Result[]): Result | undefined => recordsAmong(levelResults).at(-1);
