import * as v from 'valibot';
import { countSchema, idSchema, instantSchema, RUN_FORMAT } from './fields.ts';
import { finishJob, type Job } from './job.ts';
import { orderSchema } from './order.ts';
import { type Performance, performanceEntries } from './performance.ts';
import { factsOf, type Purpose, purposeSchema } from './purpose.ts';

export const setsRecords = (purpose: Purpose): boolean => factsOf(purpose).setsRecords === true;

const PURPOSE_SCHEMAS = new Map<unknown, v.GenericSchema<Purpose>>(
  purposeSchema.options.map((option) => [option.entries.kind.literal, option]),
);

export const resultSchema = v.object({
  format: v.literal(RUN_FORMAT),
  id: idSchema,
  game: idSchema,
  level: v.pipe(v.string(), v.maxLength(200)),
  // The variant would word a refusal for each kind that it passes over, which a long history feels.
  purpose: v.lazy((purpose) => PURPOSE_SCHEMAS.get((purpose as Purpose | undefined)?.kind) ?? purposeSchema),
  counts: v.boolean(),
  /** The hash of the board, by which it is known when it comes again. */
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

/** What follows from all the results up to an order, and cannot be told from a few of them. */
export interface Summary {
  upTo: number;
  /** By `levelOf`. */
  winStreaks: Record<string, number>;
  /** As day numbers. */
  solvedDays: number[];
  hasDays: boolean;
}

/** A score counts however the game ended; a time counts only for a win. */
export const isSuccess = ({ outcome, score }: Performance): boolean =>
  score === undefined ? outcome === 'won' : outcome !== 'abandoned' && score > 0;

/** The clock starts with the first move, so a board that this move wins has no time to compare. */
export const isWonAtOnce = ({ outcome, score, time, isUntimed }: Performance): boolean =>
  outcome === 'won' && score === undefined && time === 0 && !isUntimed;

export const isRanked = (result: Result): boolean =>
  result.counts && setsRecords(result.purpose) && !result.helped && !isWonAtOnce(result) && !result.match?.isShared;

/** The day that a run is a try for. */
export const dayOf = (purpose: Purpose): string | undefined =>
  purpose.kind === 'day' ? purpose.id : purpose.kind === 'old-daily' ? purpose.day : undefined;

export function dayBoardOf({ game, purpose }: Result): string | undefined {
  const day = dayOf(purpose);
  return day && `${game} ${purpose.kind} ${day}`;
}

/** Each with `counts` as it stands. Two devices can each have had a first try at a day's board, and the earlier counts. */
export function asCounted(results: readonly Result[]): Result[] {
  const tried = new Set<string>();
  return results.map((result) => {
    const board = result.counts && dayBoardOf(result);
    if (board && tried.has(board)) return { ...result, counts: false };
    if (board) tried.add(board);
    return result;
  });
}

export const countedAmong = (results: readonly Result[]): Result[] => asCounted(results).filter(({ counts }) => counts);

export const rankedAmong = (results: readonly Result[]): Result[] => asCounted(results).filter(isRanked);

export const resultOrder = ({ order, endedAt }: Result): number => order ?? endedAt;

export function beats(one: Performance, other: Performance): boolean {
  if (!isSuccess(one) || !isSuccess(other)) return isSuccess(one);
  if (one.isUntimed) return (one.mistakes ?? 0) < (other.mistakes ?? 0);
  return one.score === other.score ? one.time < other.time : (one.score ?? 0) > (other.score ?? 0);
}

/** Of two results of one run, as two tabs can make, the first to be finished stands. */
export function supersedes(one: Result, other: Result): boolean {
  const isFinished = one.outcome !== 'abandoned';
  return isFinished === (other.outcome !== 'abandoned') ? resultOrder(one) < resultOrder(other) : isFinished;
}

/** One result for each run, oldest first. */
export function* mergingResults(results: readonly Result[]): Job<Result[]> {
  const byRun = new Map<string, Result>();
  for (const result of results) {
    const known = byRun.get(result.id);
    if (!known || supersedes(result, known)) byRun.set(result.id, result);
    if (byRun.size % 1000 === 0) yield;
  }
  return [...byRun.values()].sort((a, b) => resultOrder(a) - resultOrder(b) || (a.id < b.id ? -1 : 1));
}

export const mergeResults = (results: readonly Result[]): Result[] => finishJob(mergingResults(results));

export const levelOf = ({ game, level }: Pick<Result, 'game' | 'level'>): string => `${game} ${level}`;

/** Every result that was its level's best when it was set, oldest first. Boards with a par give medals and stars instead, a match has only its winner, and an untimed game is clean or not. */
export function recordsAmong(results: readonly Result[]): Result[] {
  const bests = new Map<string, Result>();
  return rankedAmong(results).filter((result) => {
    if (!isSuccess(result) || 'par' in result.purpose || result.match || result.isUntimed) return false;
    const key = levelOf(result);
    const best = bests.get(key);
    if (best && !beats(result, best)) return false;
    bests.set(key, result);
    return true;
  });
}

export const ofLevel = (results: readonly Result[], game: string, level: string): Result[] =>
  results.filter((result) => result.game === game && result.level === level);

export const bestOf = (levelResults: readonly Result[]): Result | undefined => recordsAmong(levelResults).at(-1);
