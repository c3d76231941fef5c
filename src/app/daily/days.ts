import type { FirstTries } from '../../core/daily.ts';
import { dayTry, verdictOf } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import type { Result } from '../../core/result.ts';
import { formatNumber } from '../../platform/format.ts';
import { listAll } from '../../platform/lists.ts';
import { begunIds } from '../../platform/storage/saves.ts';
import { begunMark } from '../../ui/controls/begun-mark.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { icon, PLAY, SEND } from '../../ui/controls/icons.ts';
import type { Child } from '../../ui/dom/elements.ts';
import { el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { relaxedSetting } from '../../ui/look/relaxed.ts';
import { cardOf, GAMES, inAccentOf, miniatureOf } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { describePerformance, formatDay } from '../wording/results.ts';
import { friendsTable } from './friends.ts';
import { dayLink, medal, twistOf } from './marks.ts';
import { prepareDay } from './share.ts';

/** A day's try at a game: at its board, or else at the old daily board of that date. */
const tryOn = (tries: FirstTries, day: Day, game: string): Result | undefined =>
  dayTry(tries, day, game) ?? tries.get(day)?.find((result) => result.game === game);

/** For each game, the days whose boards are begun. */
export type BegunDays = ReadonlyMap<GameCard, ReadonlySet<Day>>;

export const begunDays = (): BegunDays => new Map(GAMES.map((card) => [card, begunIds(card.id, 'day')]));

/** A day in the month, with a mark for each game that was tried or is begun. */
export function dayButton(day: Day, tries: FirstTries, begun: BegunDays): JQuery {
  const played = GAMES.flatMap((card) => {
    const result = tryOn(tries, day, card.id);
    if (result) return { said: `${card.name()}: ${t.home[verdictOf(result)]}`, mark: medal(verdictOf(result)) };
    return begun.get(card)?.has(day) ? { said: `${card.name()}: ${t.begun}`, mark: inAccentOf(card, begunMark()) } : [];
  });
  const label = [formatDay(day, { dateStyle: 'long' }), listAll(played.map(({ said }) => said))]
    .filter(Boolean)
    .join(', ');
  return el(
    'button.day',
    { type: 'button', 'data-day': day, 'aria-label': label },
    formatNumber(Number(day.slice(8))),
    el('span.pips', ...played.map(({ mark }) => mark)),
  );
}

function describeTry(result: Result): string {
  const won = result.outcome === 'won' && result.purpose.kind === 'day' && t.home[verdictOf(result)];
  return [won, !(won && relaxedSetting.get()) && describePerformance(result), result.helped && t.kind.helped]
    .filter(Boolean)
    .join(' · ');
}

function boardRow(card: GameCard, href: string, result: Result | undefined, otherwise?: Child): JQuery {
  const label = el('span.row-label', el('b', card.name()), el('small', result ? describeTry(result) : otherwise));
  return inAccentOf(
    card,
    el('a.row', { href }, miniatureOf(card), label, result ? medal(verdictOf(result)) : icon(PLAY)),
  );
}

/** The old daily boards that were tried, which lead to their replays, and the day's boards. */
export function boardsOf(day: Day, tries: FirstTries, isWhole: boolean, signal: AbortSignal): Child[] {
  const boards = GAMES.map((card) => {
    const untried = begunIds(card.id, 'day').has(day) ? t.begun : isWhole && pages.daily.unplayed;
    return boardRow(card, dayLink(card.id, day), dayTry(tries, day, card.id), untried);
  });
  const old = (tries.get(day) ?? []).flatMap((result) => {
    const card = result.purpose.kind === 'old-daily' && cardOf(result.game);
    return card ? boardRow(card, `#/replay?run=${result.id}`, result) : [];
  });
  const share =
    GAMES.some((card) => dayTry(tries, day, card.id)) &&
    menuItem(t.today.share, prepareDay(day, tries, signal), SEND).attr('data-item', 'share-day');
  return [
    el('h2', formatDay(day, { dateStyle: 'full' }), el('small', old.length > 0 ? pages.daily.old : twistOf(day))),
    ...(old.length > 0 ? [el('.rows', ...old), el('h3', twistOf(day))] : []),
    el('.rows', ...boards, share),
    friendsTable(day, tries),
  ];
}
