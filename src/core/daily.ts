import { addDays, type Day } from './day.ts';
import { hashText } from './random.ts';
import { dailyKey, isSuccess, type Result } from './result.ts';
import { starsOf } from './stars.ts';

export const dailySeed = (game: string, day: Day): number => hashText(`${game} ${day}`);

export const daySeed = (game: string, day: Day): number => hashText(`${game} today ${day}`);

/** For each day, the first try at each of its boards: the only one that counts. */
export type FirstTries = Map<Day, Result[]>;

export function firstTries(results: readonly Result[]): FirstTries {
  const days: FirstTries = new Map();
  for (const result of results) {
    if (result.origin !== 'daily' || !result.daily) continue;
    if (!firstTryAt(days, result)) days.set(result.daily, [...(days.get(result.daily) ?? []), result]);
  }
  return days;
}

export const firstTryAt = (tries: FirstTries, board: Pick<Result, 'game' | 'daily' | 'par'>): Result | undefined =>
  tries.get(board.daily ?? '')?.find((result) => dailyKey(result) === dailyKey(board));

export const dayTry = (tries: FirstTries, day: Day, game: string): Result | undefined =>
  tries.get(day)?.find((result) => result.par && result.game === game);

export type Medal = 'gold' | 'silver' | 'bronze';

/** A success in the first series, which has no par, is only `solved` or `helped`. */
export type Verdict = Medal | 'solved' | 'helped' | 'tried';

const MEDALS: readonly Verdict[] = ['tried', 'bronze', 'silver', 'gold'];

export function verdictOf(firstTry: Result): Verdict {
  if (!isSuccess(firstTry)) return 'tried';
  if (firstTry.par) return MEDALS[starsOf(firstTry)];
  return firstTry.helped ? 'helped' : 'solved';
}

/** Days in a row with a board solved, with help or without. It goes by the boards' dates, so no clock change can break it. */
export function dailyStreak(tries: FirstTries, today: Day): number {
  const isSolved = (day: Day): boolean => tries.get(day)?.some(isSuccess) ?? false;
  const streakUpTo = (last: Day): number => {
    let streak = 0;
    while (isSolved(addDays(last, -streak))) streak++;
    return streak;
  };
  // Today may be still to play, and tomorrow may be done already: after a flight west, or from a friend's link.
  return Math.max(...[-1, 0, 1].map((offset) => streakUpTo(addDays(today, offset))));
}
