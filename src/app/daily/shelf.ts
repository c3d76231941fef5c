import type { FirstTries } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import { allTrophies, daysOf, isSolvedOn, marksReached, type Trophy } from '../../core/trophies.ts';
import { button } from '../../ui/controls/buttons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { GAMES } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { formatDay, formatShortDay } from '../wording/results.ts';
import { streakPicture, trophyPicture } from './trophy-art.ts';

/** Years of cups take long to draw, and make a long page. */
const CUPS_AT_ONCE = 25;

const onShelf = (picture: JQuery, label: string, meaning?: string): JQuery =>
  el('li', { title: meaning }, picture, el('small', meaning && el('span.unseen', `${meaning} `), label));

function trophyOnShelf({ span, first, metal }: Trophy): JQuery {
  const label = span === 'week' ? formatShortDay(first) : formatDay(first, { month: 'short', year: 'numeric' });
  return onShelf(trophyPicture(span, metal), label, t.trophies[span]({ metal })).attr(
    'data-trophy',
    `${span} ${metal}`,
  );
}

/** The trophy of this week stands there faintly until it is won. */
function weekToCome(tries: FirstTries, today: Day): Child {
  const days = daysOf('week', today);
  const solved = days.filter((day) => isSolvedOn(tries, day)).length;
  return solved < days.length && onShelf(trophyPicture('week'), pages.trophies.thisWeek({ solved }));
}

/** The streaks that were reached, and then the weeks and months, the latest first. */
export function shelf(tries: FirstTries, today: Day): Child[] {
  const streaks = marksReached(tries).map((days) => onShelf(streakPicture(days), t.home.dayStreak({ days })));
  const unshown = allTrophies(tries, GAMES.length);
  const list = el('ul', { tabindex: -1 }, ...streaks.reverse(), weekToCome(tries, today));
  const showMore = (): void => {
    list.append(unshown.splice(0, CUPS_AT_ONCE).map(trophyOnShelf));
    if (unshown.length > 0) return;
    if (more.is(':focus')) list[0].focus({ preventScroll: true });
    more.prop('hidden', true);
  };
  const more = button(pages.records.showMore, showMore);
  showMore();
  return [el('h2', pages.trophies.title), list, more, el('p.note', pages.trophies.rule)];
}
