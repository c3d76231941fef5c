import { dailyStreak, type FirstTries, type Verdict } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import { CHECK, CLOSE, HINT } from '../../ui/controls/icons.ts';
import { homeTexts } from '../home/texts/index.ts';

export const VERDICT_ICONS: Record<Verdict, string> = { solved: CHECK, helped: HINT, tried: CLOSE };

/** Undefined for no streak. Without the older results, it may be longer than it looks. */
export function describeStreak(tries: FirstTries, today: Day, isWhole: boolean): string | undefined {
  const streak = dailyStreak(tries, today);
  if (streak === 0) return undefined;
  return isWhole ? homeTexts.dayStreak(streak) : homeTexts.atLeast(homeTexts.dayStreak(streak));
}
