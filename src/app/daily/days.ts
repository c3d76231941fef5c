import { dayTry, type FirstTries, firstTryAt, verdictOf } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import type { Result } from '../../core/result.ts';
import { formatNumber } from '../../platform/format.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { CHECK, CLOSE, HINT, icon, PLAY, SEND } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { GAMES, inAccentOf } from '../games.ts';
import { describePerformance, formatDay } from '../wording/results.ts';
import { dayLink, medal, twistOf } from './marks.ts';
import { shareDay } from './share.ts';

const firstSeriesTry = (tries: FirstTries, day: Day, game: string): Result | undefined =>
  firstTryAt(tries, { game, daily: day });

/** A day in the month, with a mark for each game that was tried. */
export function dayButton(day: Day, tries: FirstTries): JQuery {
  const played = GAMES.flatMap((card) => {
    const result = dayTry(tries, day, card.id) ?? firstSeriesTry(tries, day, card.id);
    return result ? { card, verdict: verdictOf(result), hasPar: result.par !== undefined } : [];
  });
  const summary = played.map(({ card, verdict }) => `${card.name()}: ${t.home[verdict]}`);
  const marks = played.map(({ card, verdict, hasPar }) =>
    hasPar ? medal(verdict) : inAccentOf(card, el('i.pip').addClass(verdict)),
  );
  return el(
    'button.day',
    { type: 'button', 'data-day': day, 'aria-label': [formatDay(day, { dateStyle: 'long' }), ...summary].join(', ') },
    formatNumber(Number(day.slice(8))),
    el('span.pips', ...marks),
  );
}

function describeTry(result: Result): string {
  const won = result.par && result.outcome === 'won' && t.home[verdictOf(result)];
  return [won, describePerformance(result), result.helped && t.kind.helped].filter(Boolean).join(' · ');
}

function markOf(result: Result | undefined): JQuery {
  if (!result) return icon(PLAY);
  if (result.par) return medal(verdictOf(result));
  return icon(verdictOf(result) === 'tried' ? CLOSE : result.helped ? HINT : CHECK);
}

function boardRow(card: GameCard, href: string, result: Result | undefined, isWhole: boolean): JQuery {
  const note = result ? describeTry(result) : isWhole && t.daily.unplayed;
  const label = el('span.row-label', el('b', card.name()), el('small', note));
  const miniature = el('.miniature', { 'aria-hidden': 'true' }, card.miniature());
  return inAccentOf(card, el('a.row', { href }, miniature, label, markOf(result)));
}

/** The day's boards, and under them those of the first series that were tried. */
export function boardsOf(day: Day, tries: FirstTries, isWhole: boolean, signal: AbortSignal): Child[] {
  const weekly = GAMES.map((card) => boardRow(card, dayLink(card.id, day), dayTry(tries, day, card.id), isWhole));
  const earlier = GAMES.flatMap((card) => {
    const result = firstSeriesTry(tries, day, card.id);
    return result ? boardRow(card, `#/${card.id}?daily=${day}`, result, isWhole) : [];
  });
  const share =
    tries.get(day)?.some(({ par }) => par) &&
    menuItem(t.today.share, () => shareDay(day, tries, signal), SEND).attr('data-item', 'share-day');
  return [
    el('h2', formatDay(day, { dateStyle: 'full' }), el('small', twistOf(day))),
    el('.rows', ...weekly, share),
    ...(earlier.length > 0 ? [el('h3', t.daily.firstSeries), el('.rows', ...earlier)] : []),
  ];
}
