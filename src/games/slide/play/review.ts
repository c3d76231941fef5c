import { isRanked, levelOf, ofLevel } from '../../../core/result.ts';
import type { Run } from '../../../core/run.ts';
import { formatExactTime, formatNumber } from '../../../platform/format.ts';
import { sentences } from '../../../platform/lists.ts';
import { readReplay } from '../../../platform/storage/replays.ts';
import { readExcerpt } from '../../../platform/storage/shelving.ts';
import type { Moment, ReviewTable } from '../../../ui/game/renderer.ts';
import { t } from '../locales/index.ts';
import { shapeOf } from '../rules/geometry.ts';
import { rules } from '../rules/rules.ts';
import { boardOf, type Setup } from '../rules/setup.ts';
import type { Order, Split } from '../rules/splits.ts';
import type { PhaseReview, Review } from '../solver/method/study/review.ts';
import type { Marks } from '../view/marks.ts';
import { phaseName } from '../view/phase-name.ts';
import { askEngine } from './engine.ts';

/** What is usual comes from so many of the latest games at most. */
const COMPARED_GAMES = 20;

/** The player's latest other wins at this size, with no help and on a new board. */
async function otherGames({ id, game, setup }: Run<Setup>): Promise<Run[]> {
  const level = rules.level(setup);
  const wins = ofLevel((await readExcerpt([levelOf({ game, level })])).items, game, level).filter(
    (result) => result.outcome === 'won' && isRanked(result) && result.id !== id,
  );
  const runs = await Promise.all(wins.slice(-COMPARED_GAMES).map((win) => readReplay(win.id).catch(() => undefined)));
  return runs.filter((run) => run !== undefined);
}

const reviewOf = async (run: Run<Setup>, signal: AbortSignal): Promise<Review> =>
  askEngine('review', { run, others: await otherGames(run) }, signal);

const nameOf = (setup: Setup, order: Order, index: number, isLast: boolean): string =>
  setup.goal ? t.phases.toGoal : phaseName(shapeOf(boardOf(setup)), order, index, isLast);

function wasteMoment({ kind, step, tiles, moves, wait }: Review['waste'][number]): Moment<Marks> {
  const text = {
    broken: t.review.broken({ count: moves }),
    loop: t.review.loop({ count: moves }),
    circle:
      tiles.length === 1
        ? t.review.circle({ tile: tiles[0], count: moves })
        : t.review.circleOfSeveral({ count: moves }),
    stall: t.review.stall({ time: formatExactTime(wait) }),
  }[kind];
  const aims = tiles.map((tile) => ({ tile, cell: tile - 1 }));
  return { step, tone: 'bad', text, marks: kind === 'broken' ? { wrong: tiles } : { aims } };
}

/** Only a phase that is surely the player's own is set beside the method and praised. */
function phaseMoment(run: Run<Setup>, name: string, phase: PhaseReview): Moment<Marks> {
  const { step, moves: count, appMoves, method, usual, isUnsure } = phase;
  if (appMoves) {
    const text = count > 0 ? t.review.sharedPhase({ name, count, appMoves }) : t.review.appPhase({ name, appMoves });
    return { step, tone: 'neutral', text };
  }
  const own = run.source?.isUntimed
    ? t.review.untimedPhase({ name, count, method })
    : t.review.phase({ name, count, time: formatExactTime(phase.time), method });
  const text = usual ? sentences(own, t.review.usual({ count: usual.moves, time: formatExactTime(usual.time) })) : own;
  return { step, tone: count <= method && !isUnsure ? 'good' : 'neutral', text };
}

/** A moment where each phase begins, and one for each waste. */
export async function review(run: Run<Setup>, signal: AbortSignal): Promise<Moment<Marks>[]> {
  const { order, phases, waste } = await reviewOf(run, signal);
  const phaseMoments = phases.flatMap((phase, index) =>
    phase.moves || phase.appMoves ? [phaseMoment(run, nameOf(run.setup, order, index, phase.isLast), phase)] : [],
  );
  // Of two at one step, the first has its marks shown.
  return [...waste.map(wasteMoment), ...phaseMoments].sort((a, b) => a.step - b.step);
}

export async function reviewTable(run: Run<Setup>, signal: AbortSignal): Promise<ReviewTable> {
  const { order, phases } = await reviewOf(run, signal);
  const hasUsual = phases.some(({ usual }) => usual);
  const hasApp = phases.some(({ appMoves }) => appMoves);
  const isUnsure = phases.some((phase) => phase.isUnsure);
  const figures = ({ moves, time, appMoves }: Split): string[] =>
    appMoves && !moves ? ['–'] : [formatNumber(moves), formatExactTime(time)];
  return {
    headings: [
      run.source || isUnsure ? t.board.moves : t.review.you,
      ...(hasApp ? [t.review.app] : []),
      t.review.method,
      ...(hasUsual ? [t.review.usually] : []),
    ],
    rows: phases.map((phase, index) => ({
      step: phase.step,
      name: nameOf(run.setup, order, index, phase.isLast),
      cells: [
        run.source?.isUntimed ? [formatNumber(phase.moves)] : figures(phase),
        ...(hasApp ? [[phase.appMoves ? formatNumber(phase.appMoves) : '–']] : []),
        [formatNumber(phase.method)],
        ...(phase.usual ? [figures(phase.usual)] : []),
      ],
    })),
    notes: [t.review.methodNote, ...(isUnsure ? [t.review.helpedNote] : [])],
  };
}
