import { addDays, type Day } from './day.ts';
import { hashText } from './random.ts';
import { isSuccess, type Result } from './result.ts';

export const dailySeed = (game: string, day: Day): number => hashText(`${game} ${day}`);

/** For each day, each game's first try: the only one that counts. */
export type FirstTries = Map<Day, Map<string, Result>>;

export function firstTries(results: readonly Result[]): FirstTries {
  const days: FirstTries = new Map();
  for (const result of results) {
    if (result.origin !== 'daily' || !result.daily) continue;
    const games = days.get(result.daily) ?? new Map<string, Result>();
    days.set(result.daily, games);
    if (!games.has(result.game)) games.set(result.game, result);
  }
  return days;
}

export type Verdict = 'solved' | 'helped' | 'tried';

export function verdictOf(firstTry: Result): Verdict {
  if (!isSuccess(firstTry)) return 'tried';
  return firstTry.helped ? 'helped' : 'solved';
}

/** Days in a row with a board solved, with help or without. It goes by the boards' dates, so no clock change can break it. */
export function dailyStreak(tries: FirstTries, today: Day): number {
  const isSolved = (day: Day): boolean => [...(tries.get(day)?.values() ?? [])].some(isSuccess);
  // Today may be still to play, and after a flight west tomorrow may be done already.
  const latest = [1, 0, -1].map((offset) => addDays(today, offset)).find(isSolved);
  let streak = 0;
  while (latest && isSolved(addDays(latest, -streak))) streak++;
  return streak;
}
