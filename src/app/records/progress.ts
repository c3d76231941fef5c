import './progress.css';
import { isSuccess, type Result } from '../../core/result.ts';
import { MOST_STARS, starsIn } from '../../core/stars.ts';
import { formatNumber, formatTime } from '../../platform/format.ts';
import { type Child, el, svg } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { miniatureOf } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { pathLink, stagesOf } from '../path/stages.ts';
import { stretchesOf } from './chart.ts';
import { levelName } from './levels.ts';

/** Fewer results than this show luck, and no trend. */
const FEWEST_FOR_TREND = 4;
/** The line's height stands for at least this share of the typical result, so that a steady player's is flat. */
const LEAST_RANGE = 0.2;

const isMeasured = (result: Result): boolean =>
  isSuccess(result) && !result.match && !result.isUntimed && !('par' in result.purpose);

/** The typical result from the first games to the latest. Better is up. */
function trendLine(game: Game, successes: readonly Result[]): JQuery {
  const isTimed = successes[0].score === undefined;
  const typicals = stretchesOf(successes).map(({ typical }) => typical);
  const [least, most] = [Math.min(...typicals), Math.max(...typicals)];
  const range = Math.max(most - least, most * LEAST_RANGE, 1);
  const points = typicals.map((typical, index) => {
    const aboveMiddle = (typical - (least + most) / 2) / range;
    return `${(100 * index) / (typicals.length - 1)} ${(50 + 100 * (isTimed ? aboveMiddle : -aboveMiddle)).toFixed(1)}`;
  });
  const format = (figure: number): string => (isTimed ? formatTime(figure) : formatNumber(Math.round(figure)));
  const end = (label: string, figure: number): JQuery => el('p', el('small', label), ' ', el('b', format(figure)));
  return el(
    'figure.trend-line',
    el('figcaption', `${levelName(game, successes[0])} · ${pages.records.median}`),
    end(pages.records.then, typicals[0]),
    svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      svg('path.under', { d: `M0 120L${points.join('L')}L100 120z` }),
      svg('path', { d: `M${points.join('L')}` }),
      svg('path.tip', { d: `M${points.at(-1)}h0` }),
    ),
    end(pages.records.now, typicals[typicals.length - 1]),
  );
}

/** A column for each stage, as tall as its stars. */
function pathStrip(card: GameCard, game: Game, finished: readonly Result[]): Child {
  const won = starsIn(card.id, finished);
  const stars = stagesOf(game).map(({ stage }) => won.get(stage.id) ?? 0);
  const total = stars.reduce((sum, each) => sum + each, 0);
  if (total === 0) return undefined;
  return el(
    'a.path-strip',
    { href: pathLink(card.id) },
    el('small', `${t.home.path} · ${pages.path.total({ won: total, most: stars.length * MOST_STARS })}`),
    el('span', ...stars.map((each) => el('i').css('--share', each / MOST_STARS))),
  );
}

/** How a game is going, at a glance. Its `levels` come with the latest played first. */
export function progressOf(
  card: GameCard,
  game: Game,
  finished: readonly Result[],
  levels: readonly Result[][],
): Child[] {
  const trending = levels.find((level) => level.filter(isMeasured).length >= FEWEST_FOR_TREND);
  return [
    el(
      'header',
      miniatureOf(card),
      el('h2', card.name()),
      el('small', pages.records.games({ count: finished.length })),
    ),
    trending && trendLine(game, trending.filter(isMeasured)),
    pathStrip(card, game, finished),
  ];
}
