import type { Job } from '../../../../../core/job.ts';
import type { Recording } from '../../../../../core/run.ts';
import { FEWEST_GAMES } from '../../../../../core/skills.ts';
import { median } from '../../../../../core/stats.ts';
import { firstUnsureStep, type Layers } from '../../../rules/course.ts';
import { type Board, heightOf } from '../../../rules/geometry.ts';
import type { Setup } from '../../../rules/setup.ts';
import { type Order, type Phase, phasesOf, type Split, splitOf, splitsOf } from '../../../rules/splits.ts';
import { play } from '../board.ts';
import { movesOf, stepsUntil, wayToGoal } from '../method.ts';
import { frameOf } from '../progress.ts';
import { followsMethod, knownOrderOf } from './following.ts';
import { PlayedGame } from './played-game.ts';
import { findWaste, type Waste } from './waste.ts';

export interface PhaseReview extends Split {
  /** The replay's step at which it begins. */
  step: number;
  /** Whether it is the rest of the board, and not one layer. */
  isLast: boolean;
  /** The method's moves from the same position to the same goal. */
  method: number;
  /** Some of its moves may be the app's, though the log does not say so. */
  isUnsure: boolean;
  /** The medians of the player's other games. */
  usual?: Split;
}

export interface Review {
  order: Order;
  phases: PhaseReview[];
  waste: (Pick<Waste, 'kind' | 'tiles'> & { step: number; moves: number; wait: number })[];
}

function methodMoves(start: Board, { rows, columns }: Layers): number {
  if (rows === heightOf(start)) return movesOf(stepsUntil(start)).length;
  const rowMoves = movesOf(stepsUntil(start, (board) => frameOf(board).top >= rows));
  const columnSteps = stepsUntil(play(start, rowMoves), (board) => frameOf(board).left >= columns, 'column');
  return rowMoves.length + movesOf(columnSteps).length;
}

/** The method may take a row or a column first. Where the player went one of its ways, that is the one to compare. */
function* methodMovesIn(game: PlayedGame, { from, to, layers }: Phase): Job<number> {
  const [start, played] = [game.boardAfter(from.moves), game.pathBetween(from, to)];
  const direct = methodMoves(start, layers);
  return direct !== played.length && (yield* followsMethod(start, played)) ? played.length : direct;
}

/** A game with a partial goal is one phase. Waste is judged by the way to the whole picture, so it has none. */
function reviewToGoal({ course, boards }: PlayedGame, goal: number): Review {
  const to = course[course.length - 1];
  const split = splitOf({ from: course[0], to });
  const isUnsure = to.step >= firstUnsureStep(course);
  const method = wayToGoal({ ...boards[0], goal }).length;
  return { order: 'rows', phases: [{ ...split, step: 0, isLast: true, method, isUnsure }], waste: [] };
}

/** `others` are won games of the same shape. Only those that were solved in the same order are compared. */
export function* reviewGame(recording: Recording<Setup>, others: Iterable<Recording<Setup>>): Job<Review> {
  const game = new PlayedGame(recording);
  if (recording.setup.goal) return reviewToGoal(game, recording.setup.goal);
  const { order, phases } = phasesOf(game.course, game.shape, knownOrderOf(recording));
  const alike: Split[][] = [];
  for (const other of others) {
    const own = splitsOf(other, knownOrderOf(other));
    if (own.order === order) alike.push(own.splits);
    yield;
  }
  const usualOf = (index: number, figure: 'moves' | 'time'): number =>
    Math.round(median(alike.map((splits) => splits[index][figure])) as number);
  const unsureStep = firstUnsureStep(game.course);
  const reviews: PhaseReview[] = [];
  for (const [index, phase] of phases.entries()) {
    yield;
    reviews.push({
      ...splitOf(phase),
      step: phase.from.step,
      isLast: phase.layers.rows === game.shape.height,
      method: yield* methodMovesIn(game, phase),
      isUnsure: phase.to.step >= unsureStep,
      usual: alike.length < FEWEST_GAMES ? undefined : { moves: usualOf(index, 'moves'), time: usualOf(index, 'time') },
    });
  }
  const waste = (yield* findWaste(game)).map(({ kind, tiles, from, to }) => {
    // The step before the next push, as undone pushes may lie between the two.
    const { step, wait } = game.course[from + 1];
    return { kind, tiles, step: step - 1, wait, moves: game.movesBetween(from, to) };
  });
  return { order, phases: reviews, waste };
}
