import $ from 'jquery';
import * as v from 'valibot';
import { asCounted, isRanked, levelOf, type Result, recordsAmong } from '../../core/result.ts';
import { formatDate } from '../../platform/format.ts';
import { mapInSlices, slicer } from '../../platform/slices.ts';
import { listFriendResults } from '../../platform/storage/friend-results.ts';
import { listReplayIds } from '../../platform/storage/replays.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { progressOn, working } from '../../ui/controls/busy-sign.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { CUP, icon, PLUS, WATCH } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { after } from '../../ui/dom/lifetimes.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { watchDay } from '../daily/watch-day.ts';
import { type Friend, friendsIn } from '../friends/friends.ts';
import { inAccentOf, loadAllGames } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { drawPage } from '../page/page.ts';
import { pagePlace } from '../page/scroll-place.ts';
import { stageWithId } from '../path/stages.ts';
import { awardOf, nameOf } from '../purposes/list.ts';
import type { Route } from '../routing/route.ts';
import { describePerformance, unrankedReason } from '../wording/results.ts';
import { friendRows, showFriend } from './friends.ts';
import { DATABASE_PATIENCE, readHistory } from './history.ts';
import { levelKeys } from './levels.ts';
import { partialNote } from './partial-note.ts';
import { progressOf } from './progress.ts';
import './records.css';

const PAGE_SIZE = 30;

interface History {
  games: Map<GameCard, Game>;
  replays: ReadonlySet<string>;
  /** The games that were played to their end, the latest first, with `counts` as it stands. */
  finished: Result[];
  /** The results that count for each level, the latest played first. */
  levels: Result[][];
  records: ReadonlySet<Result>;
  /** Without each level's first. */
  recordsThatBeatOne: ReadonlySet<Result>;
}

async function sortOut(results: readonly Result[], games: History['games'], replays: string[]): Promise<History> {
  const pause = slicer();
  const known = new Set([...games.keys()].map(({ id }) => id));
  const finished: Result[] = [];
  const byLevel = new Map<string, Result[]>();
  for (const result of asCounted(results).reverse()) {
    if (result.outcome !== 'abandoned' && known.has(result.game)) finished.push(result);
    // A win with help sets no record, but it has a medal.
    if (isRanked(result) || (result.counts && result.purpose.kind === 'day'))
      byLevel.get(levelOf(result))?.push(result) ?? byLevel.set(levelOf(result), [result]);
    await pause();
  }
  const levels = [...byLevel.values()].map((level) => level.reverse());
  const records = await mapInSlices(levels, recordsAmong);
  return {
    games,
    replays: new Set(replays),
    finished,
    levels,
    records: new Set(records.flat()),
    recordsThatBeatOne: new Set(records.flatMap((ofLevel) => ofLevel.slice(1))),
  };
}

/** How many of the latest games are listed, and which levels are open. */
const shownSchema = v.object({ games: v.number(), levels: v.array(v.string()) });
type Shown = v.InferOutput<typeof shownSchema>;

const describeShown = (root: JQuery): Shown => ({
  games: root.find('[data-result]').length,
  levels: $.map(root.find('.level[aria-expanded=true]').get(), (row) => row.dataset.level),
});

function latestGames(
  { games, finished: unshown, recordsThatBeatOne, replays }: History,
  firstCount = PAGE_SIZE,
): JQuery | undefined {
  const cards = new Map([...games.keys()].map((card) => [card.id, card]));
  if (unshown.length === 0) return undefined;

  const remarkOn = (result: Result): JQuery => {
    if (recordsThatBeatOne.has(result)) return el('small.record', icon(CUP), t.result.record);
    const award = awardOf(result);
    const reason = unrankedReason(result);
    const plain = result.byApp ? t.result.wonByApp : reason && t.kind[reason];
    return el('small', award ? (award.picture ?? award.text) : plain);
  };

  const row = (result: Result): JQuery => {
    const card = cards.get(result.game) as GameCard;
    const game = games.get(card) as Game;
    const isLesson =
      result.purpose.kind === 'stage' &&
      result.outcome === 'won' &&
      stageWithId(game, result.purpose.id)?.stage.startLesson;
    const hasReplay = replays.has(result.id);
    const when = formatDate(result.endedAt, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
    const line = el(
      hasReplay ? 'a.row' : '.row',
      { 'data-result': result.outcome, href: hasReplay ? `#/replay?run=${result.id}` : undefined },
      el('span.row-label', el('b', card.name()), el('small', nameOf(game, result)), el('small', when)),
      el('span.outcome', !isLesson && el('b', describePerformance(result)), remarkOn(result)),
      hasReplay && icon(WATCH),
    );
    return inAccentOf(card, line);
  };

  const showMore = (count = PAGE_SIZE): JQuery[] => {
    const rows = unshown.splice(0, count).map(row);
    more.before(rows).prop('hidden', unshown.length === 0);
    return rows;
  };
  const more = menuItem(
    pages.records.showMore,
    () => showMore()[0].not('a').attr('tabindex', -1).end().trigger('focus'),
    PLUS,
  );
  const list = el('.rows.latest', more);
  showMore(Math.max(PAGE_SIZE, firstCount));
  return el('section', el('h2', pages.records.latest), list);
}

function content(history: History, isWhole: boolean, shown?: Shown, friends: Friend[] = []): Child[] {
  const played = [...history.games].flatMap(([card, game]) => {
    const finished = history.finished.filter((result) => result.game === card.id);
    return finished.length > 0 ? { card, game, finished } : [];
  });
  const sections = played.map(({ card, game, finished }) => {
    const levels = history.levels.filter(([first]) => first.game === card.id);
    const keys = levelKeys(game, levels, history.records, history.replays, shown?.levels);
    return inAccentOf(card, el('section.rows.progress', ...progressOf(card, game, finished, levels), ...keys));
  });
  const empty = isWhole && el('p.empty', icon(CUP), pages.records.empty);
  return [...sections, friendRows(friends), latestGames(history, shown?.games) ?? empty];
}

export async function showRecords(route: Route): Promise<void> {
  const { root, query, signal, redraw } = route;
  const friend = new URLSearchParams(query).get('friend');
  if (friend !== null) return showFriend(route, friend);
  const stored = Promise.all([readHistory(progressOn(signal)), listReplayIds(), listFriendResults()]);
  const place = pagePlace(shownSchema, signal);
  const games = await loadAllGames();
  const draw = (...parts: Child[]): void => {
    if (!signal.aborted) drawPage(root.addClass('records'), t.home.records, ...parts);
  };
  let history: History | undefined;
  after(DATABASE_PATIENCE, signal, async () => {
    const recent = !history && (await sortOut(recentResults(), games, []));
    if (recent && !history) draw(el('p.note', working(pages.records.loading, signal)), ...content(recent, false));
  });
  const [results, replays, received] = await stored;
  history = await sortOut(results.items, games, replays.items);
  const isWhole = results.isWhole && replays.isWhole;
  draw(!isWhole && partialNote(), ...content(history, isWhole, place.shown, friendsIn(results.items, received.items)));
  place.resume(root, () => describeShown(root));
  // The top tens leave out the year of this year's results.
  const year = new Date().getFullYear();
  watchDay(signal, () => new Date().getFullYear() !== year && redraw());
}
