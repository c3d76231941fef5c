import './medal.css';
import { dailyStreak, type FirstTries, type Verdict } from '../../core/daily.ts';
import { type Day, weekdayOf } from '../../core/day.ts';
import type { Excerpt } from '../../platform/storage/summary.ts';
import { el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';

/** The stylesheet gives each its face, so that colour is not all that tells them apart. */
export const medal = (verdict: Verdict): JQuery => el('i.medal', { 'data-medal': verdict, 'aria-hidden': 'true' });

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

/** What sets a weekday's boards apart. */
export const twistOf = (day: Day): string => t.home.twists[WEEKDAYS[weekdayOf(day)]];

export const dayLink = (game: string, day: Day): string => `#/${game}?today=${day}`;

/** Undefined for fewer than two days. Without the older results, it may be longer than it looks. */
export function describeStreak(
  tries: FirstTries,
  today: Day,
  { isWhole, summary }: Omit<Excerpt, 'items'>,
): string | undefined {
  const streak = dailyStreak(tries, today, summary);
  if (streak < 2) return undefined;
  return isWhole ? t.home.dayStreak({ days: streak }) : t.home.dayStreakAtLeast({ days: streak });
}
