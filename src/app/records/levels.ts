import { type Medal, verdictOf } from '../../core/daily.ts';
import { levelOf, type Result } from '../../core/result.ts';
import { LONGEST_AVERAGE, levelStats } from '../../core/stats.ts';
import { formatNumber, formatPercent } from '../../platform/format.ts';
import { averages } from '../../ui/controls/averages.ts';
import { figures } from '../../ui/controls/figures.ts';
import { FORWARD, icon } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { formatFigure, formatLike } from '../wording/results.ts';
import { resultsChart } from './chart.ts';
import { topTen } from './top-ten.ts';

/** The boards differ from day to day, so their times are not compared. */
function medalCounts(results: readonly Result[]): JQuery {
  const verdicts = results.map(verdictOf);
  const count = (medal: Medal): string => formatNumber(verdicts.filter((verdict) => verdict === medal).length);
  return figures(
    [t.records.played, formatNumber(verdicts.length)],
    ...(['gold', 'silver', 'bronze'] as const).map((medal) => [t.home[medal], count(medal)] as const),
  );
}

function levelDetails(results: readonly Result[], replays: ReadonlySet<string>): Child[] {
  if (results[0].purpose.kind === 'day') return [medalCounts(results)];
  const stats = levelStats(results);
  const { best, median, successes } = stats;
  const isMeasured = !results[0].match;
  // Few players ever win a game that is measured by score.
  const hasWins = results[0].score === undefined || stats.longestStreak > 0;
  return [
    figures(
      [t.records.played, formatNumber(stats.played)],
      isMeasured &&
        best &&
        median !== undefined &&
        successes.length > 1 && [t.records.median, formatLike(best, median)],
      hasWins && [t.records.winRate, formatPercent(stats.winRate)],
      stats.streak > 1 && [t.records.streak, formatNumber(stats.streak)],
      stats.longestStreak > 1 && [t.records.longestStreak, formatNumber(stats.longestStreak)],
      ...(isMeasured && best?.score === undefined ? averages(results.slice(-LONGEST_AVERAGE)) : []),
    ),
    ...(best && successes.length > 1 ? [resultsChart(successes, best), topTen(successes, replays)] : []),
  ];
}

function levelName(game: Game, { purpose, level }: Result): string {
  if (purpose.kind === 'day') return t.today.medals;
  return purpose.kind === 'old-daily' ? t.daily.old : game.levelName(level);
}

/** A row for each level. A row opens to its figures and chart: the first, unless told which. */
export function levelRows(
  game: Game,
  levels: readonly Result[][],
  records: ReadonlySet<Result>,
  replays: ReadonlySet<string>,
  openLevels?: readonly string[],
): JQuery[] {
  return levels.flatMap((ofLevel, index) => {
    const record = ofLevel.findLast((result) => records.has(result));
    const best = record && el('span.outcome', el('b', formatFigure(record)), el('small', t.home.best));
    const label = el('span.row-label', levelName(game, ofLevel[0]));
    const key = levelOf(ofLevel[0]);
    // One game has no statistics.
    if (ofLevel.length === 1) return best ? el('.row', { 'data-level': key }, label, best) : [];
    const row = el('details.level', { 'data-level': key }, el('summary.row', label, best, icon(FORWARD)));
    const draw = (): JQuery => row.append(el('.level-body', ...levelDetails(ofLevel, replays)));
    return (openLevels?.includes(key) ?? index === 0) ? draw().prop('open', true) : row.one('toggle', draw);
  });
}
