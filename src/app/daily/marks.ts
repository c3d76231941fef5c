import { dailyStreak, type FirstTries, type Verdict } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import { el } from '../../ui/dom/elements.ts';
import { homeTexts } from '../home/texts/index.ts';

/** The stylesheet gives each its face, so that colour is not all that tells them apart. */
export const medal = (verdict: Verdict): JQuery => el('i.medal', { 'data-medal': verdict, 'aria-hidden': 'true' });

export const weeklyLink = (game: string, day: Day): string => `#/${game}?today=${day}`;

/** Undefined for no streak. Without the older results, it may be longer than it looks. */
export function describeStreak(tries: FirstTries, today: Day, isWhole: boolean): string | undefined {
  const streak = dailyStreak(tries, today);
  if (streak === 0) return undefined;
  return isWhole ? homeTexts.dayStreak(streak) : homeTexts.atLeast(homeTexts.dayStreak(streak));
}
