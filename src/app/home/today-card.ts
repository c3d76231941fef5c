import './today-card.css';
import { dayTry, type FirstTries, firstTries, SHOWN_DAYS, type Verdict, verdictOf } from '../../core/daily.ts';
import { addDays, type Day, localDay } from '../../core/day.ts';
import { begunIds } from '../../platform/storage/saves.ts';
import { type Excerpt, monthOf } from '../../platform/storage/summary.ts';
import { begunMark } from '../../ui/controls/begun-mark.ts';
import { button } from '../../ui/controls/buttons.ts';
import { FLAME, FORWARD, icon, PLAY } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { dayLink, describeStreak, medal, twistOf } from '../daily/marks.ts';
import { GAMES, inAccentOf, miniatureOf } from '../games.ts';

/** Fewer bars than this look like a stray mark. */
const FEWEST_DAYS_SHOWN = 3;

const POINTS: Record<Verdict, number> = { gold: 3, silver: 2, solved: 2, bronze: 1, tried: 0.5 };

/** The months of the days that the card shows. */
export const monthsShown = (today: Day): string[] => [
  ...new Set(Array.from({ length: SHOWN_DAYS }, (_, index) => monthOf(addDays(today, -index)))),
];

/** A bar for each of the latest days, of a block for each board: the better the medal, the taller. */
function monthOfPlay(tries: FirstTries, today: Day): JQuery {
  const bars = Array.from({ length: SHOWN_DAYS }, (_, index) => {
    const verdicts = tries.get(addDays(today, index + 1 - SHOWN_DAYS))?.map(verdictOf) ?? [];
    const best = verdicts.sort((a, b) => POINTS[b] - POINTS[a]).slice(0, GAMES.length);
    return el('span', ...best.map((verdict) => el('i', { 'data-medal': verdict }).css('--points', POINTS[verdict])));
  });
  return el('span.month-bars', ...bars);
}

function boardLink(selector: string, game: string, ...children: Child[]): JQuery {
  const address = (): string => dayLink(game, localDay(new Date()));
  const link = el(selector, { href: address() }, ...children);
  // The date is read at the tap, as a device that has just woken may still show yesterday.
  return link.on('click', () => link.attr('href', address()));
}

/** It has the screen's main button, unless that is a lesson. */
export function todayCard(history: Excerpt, isLeading: boolean, signal: AbortSignal): JQuery {
  const today = localDay(new Date());
  const tries = firstTries(history.items);
  const streak = describeStreak(tries, today, history);
  const begun = GAMES.filter(({ id }) => !dayTry(tries, today, id) && begunIds(id, 'day').has(today));
  const boards = GAMES.map((card) => {
    const tried = dayTry(tries, today, card.id);
    const face = tried ? medal(verdictOf(tried)) : miniatureOf(card);
    const name = el('span.unseen', card.name(), tried && `, ${t.home[verdictOf(tried)]}`);
    return inAccentOf(card, boardLink('a', card.id, face, name, begun.includes(card) && begunMark()));
  });
  const showEnding = async (): Promise<void> => {
    const { openDayEnding } = await import('../daily/ending.ts');
    openDayEnding(today, history, signal);
  };
  const next = begun.at(0) ?? GAMES.find((card) => !dayTry(tries, today, card.id));
  const isUnderWay = begun.length > 0 || GAMES.some((card) => dayTry(tries, today, card.id));
  const mainKey = next
    ? boardLink('a.key', next.id, icon(PLAY), isUnderWay ? t.home.resume : t.home.play)
    : button(t.home.yourDay, showEnding).attr('data-day', today);
  return el(
    'section.today',
    el(
      'a.today-month',
      { href: '#/daily' },
      el('h2', t.home.today, icon(FORWARD)),
      el('small', twistOf(today)),
      (tries.size >= FEWEST_DAYS_SHOWN || history.summary?.hasDays) && monthOfPlay(tries, today),
      streak && el('span.day-streak', icon(FLAME), streak),
    ),
    el('.today-boards', ...boards),
    isLeading && mainKey.addClass('primary'),
  );
}
