import { type Medal, verdictOf } from '../../core/daily.ts';
import { isSuccess, levelOf, type Result } from '../../core/result.ts';
import { isClean, LONGEST_AVERAGE, levelStats } from '../../core/stats.ts';
import { formatNumber, formatPercent } from '../../platform/format.ts';
import { averages } from '../../ui/controls/averages.ts';
import { button, pressable } from '../../ui/controls/buttons.ts';
import { figures } from '../../ui/controls/figures.ts';
import { CHECK, CUP, FORWARD, icon } from '../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { t as pages } from '../locales/index.ts';
import { formatFigure, formatLike } from '../wording/results.ts';
import { resultsChart } from './chart.ts';
import { topTen } from './top-ten.ts';

/** So many of the levels played last are shown before they are asked for. */
const FIRST_LEVELS = 6;

/** The boards differ from day to day, so their times are not compared. */
function medalCounts(results: readonly Result[]): JQuery {
  const verdicts = results.map(verdictOf);
  const count = (medal: Medal): string => formatNumber(verdicts.filter((verdict) => verdict === medal).length);
  return figures(
    [pages.records.played, formatNumber(verdicts.length)],
    ...(['gold', 'silver', 'bronze'] as const).map((medal) => [t.home[medal], count(medal)] as const),
  );
}

const cleanCounts = (results: readonly Result[]): JQuery =>
  figures(
    [pages.records.played, formatNumber(results.length)],
    [pages.records.solved, formatNumber(results.filter(isSuccess).length)],
    [t.result.clean, formatNumber(results.filter(isClean).length)],
  );

/** A level's record, or how many of an untimed one were solved cleanly. */
function bestOfLevel(results: readonly Result[], records: ReadonlySet<Result>): JQuery | undefined {
  const clean = results[0].isUntimed && results[0].purpose.kind !== 'day' && results.filter(isClean).length;
  if (clean) return el('b', icon(CHECK), pages.records.clean({ count: formatNumber(clean) }));
  const record = results.findLast((result) => records.has(result));
  return record && el('b', icon(CUP), el('span.unseen', `${t.home.best}: `), formatFigure(record));
}

function levelDetails(results: readonly Result[], replays: ReadonlySet<string>): Child[] {
  if (results[0].purpose.kind === 'day') return [medalCounts(results)];
  if (results[0].isUntimed) return [cleanCounts(results)];
  const stats = levelStats(results);
  const { best, median, successes } = stats;
  const isMeasured = !results[0].match;
  // Few players ever win a game that is measured by score.
  const hasWins = results[0].score === undefined || stats.longestStreak > 0;
  return [
    figures(
      [pages.records.played, formatNumber(stats.played)],
      isMeasured &&
        best &&
        median !== undefined &&
        successes.length > 1 && [pages.records.median, formatLike(best, median)],
      hasWins && [pages.records.winRate, formatPercent(stats.winRate)],
      stats.streak > 1 && [pages.records.streak, formatNumber(stats.streak)],
      stats.longestStreak > 1 && [pages.records.longestStreak, formatNumber(stats.longestStreak)],
      ...(isMeasured && best?.score === undefined ? averages(results.slice(-LONGEST_AVERAGE)) : []),
    ),
    ...(best && successes.length > 1 ? [resultsChart(successes, best), topTen(successes, replays)] : []),
  ];
}

export function levelName(game: Game, { purpose, level }: Result): string {
  if (purpose.kind === 'day') return pages.today.medals;
  return purpose.kind === 'old-daily' ? pages.daily.old : game.levelName(level);
}

/** A key for each level, with its best. One at a time opens to its figures and chart. */
export function levelKeys(
  game: Game,
  levels: readonly Result[][],
  records: ReadonlySet<Result>,
  replays: ReadonlySet<string>,
  openLevels: readonly string[] = [],
): Child[] {
  const list = el('.level-keys');
  const body = el('.level-body');
  const toggle = (key: JQuery, ofLevel: readonly Result[]): void => {
    const opens = key.attr('aria-expanded') === 'false';
    list.children('[aria-expanded]').attr('aria-expanded', 'false');
    key.attr('aria-expanded', String(opens));
    if (opens) key.after(fill(body, ...levelDetails(ofLevel, replays)));
    else body.detach();
  };
  for (const ofLevel of levels) {
    const best = bestOfLevel(ofLevel, records);
    const face = el(
      'span',
      el('small', levelName(game, ofLevel[0])),
      best ?? el('b', pages.records.games({ count: ofLevel.length })),
    );
    const level = levelOf(ofLevel[0]);
    // One game has no statistics.
    if (ofLevel.length === 1) {
      if (best) list.append(el('.level', { 'data-level': level }, face));
      continue;
    }
    const key = pressable('button.level', () => toggle(key, ofLevel), face, icon(FORWARD));
    list.append(key.attr({ 'data-level': level, 'aria-expanded': 'false' }));
    if (openLevels.includes(level)) toggle(key, ofLevel);
  }

  const rest = list.children('.level').slice(FIRST_LEVELS);
  const showRest = (): void => {
    rest.prop('hidden', false).filter('button').first().trigger('focus');
    more.remove();
  };
  const more = button(pages.records.showMore, showRest).addClass('more-levels');
  if (rest.length > 1 && !rest.is('[aria-expanded=true]')) {
    rest.prop('hidden', true);
    list.append(more);
  }
  return list.is(':empty') ? [] : [list];
}
