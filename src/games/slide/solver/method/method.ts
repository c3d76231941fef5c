import { type Board, isSolved } from '../../rules/geometry.ts';
import { isAtGoal, type Terms } from '../../rules/setup.ts';
import { play } from './board.ts';
import { findWay } from './find-way.ts';
import { LastTwo } from './last-two.ts';
import { finishedTiles, frameOf, type LineKind, lineOf, openLines, placedIn, wantedIn } from './progress.ts';
import type { Step } from './step.ts';

// Each move follows from the position alone. It finishes a tile, or brings a line's last two a stage on, or shortens
// the way to one of those. So hints never circle, however often they are worked out afresh.

function plannedStep(board: Board, preferred: LineKind): Step {
  const { width, tiles } = board;
  const finished = new Set(finishedTiles(board));
  const isOpen = (cell: number): boolean => !finished.has(cell + 1);
  const frame = frameOf(board);
  const kinds = openLines(frame);
  const line = lineOf(width, frame, kinds.includes(preferred) ? preferred : (kinds[0] ?? 'row'));
  const wanted = wantedIn(board, line);
  const [first, second] = wanted;

  if (kinds.length === 0) {
    const last = tiles.length - 1;
    const isGoal = (gap: number, one: number, other: number): boolean =>
      gap === last && one === first - 1 && other === second - 1;
    const moves = findWay(board, { tiles: wanted, isOpen, isGoal }) as string;
    return { aim: 'finish', line: line.kind, tiles: [...wanted, last], moves };
  }
  if (wanted.length > 1) return { ...new LastTwo(line, isOpen).nextStep(board), isInLastRows: frame.height === 2 };
  const moves = findWay(board, { tiles: wanted, isOpen, isGoal: (_, cell) => cell === first - 1 }) as string;
  return { aim: 'place', line: line.kind, tiles: wanted, moves };
}

/** The next step on a solvable board that is not solved. It works on the `preferred` line while that can be finished. */
export function nextStep(board: Board, preferred: LineKind = 'row'): Step {
  const step = plannedStep(board, preferred);
  const finished = finishedTiles(board).length;
  // A tile that is finished by chance on the way must be left alone from then on.
  let reached = board;
  for (let count = 1; count < step.moves.length; count++) {
    reached = play(reached, step.moves[count - 1]);
    if (finishedTiles(reached).length === finished) continue;
    const rest = nextStep(reached, preferred);
    return { ...rest, moves: step.moves.slice(0, count) + rest.moves };
  }
  return step;
}

/** The line that a player is at work on: the row, unless the left column has come further, as in a solve by fringes. */
export function lineInHand(board: Board): LineKind {
  const frame = frameOf(board);
  const progressOf = (kind: LineKind): number =>
    plannedStep(board, kind).aim === 'turn' ? board.tiles.length : placedIn(board, lineOf(board.width, frame, kind));
  return openLines(frame).length > 1 && progressOf('column') > progressOf('row') ? 'column' : 'row';
}

/** The method's steps until `isReached`, each with the board that it leaves. */
export function* stepsUntil(
  start: Board,
  isReached: (board: Board) => boolean = ({ tiles }) => isSolved(tiles),
  preferred?: LineKind,
): Generator<Step & { board: Board }> {
  for (let board = start; !isReached(board); ) {
    const step = nextStep(board, preferred);
    board = play(board, step.moves);
    yield { ...step, board };
  }
}

export const movesOf = (steps: Iterable<Step>): string => Array.from(steps, ({ moves }) => moves).join('');

/** The method's moves until the goal is reached, which may be in the middle of a step. */
export function wayToGoal(start: Board & Terms): string {
  const isReached = ({ tiles }: Board): boolean => isAtGoal({ tiles, goal: start.goal });
  const moves = movesOf(stepsUntil(start, isReached));
  let count = 0;
  for (let board: Board = start; !isReached(board); count++) board = play(board, moves[count]);
  return moves.slice(0, count);
}

/** The whole way. Each tile is `done` in one step: in the first, if it was finished from the start. */
export function teach(start: Board): (Step & { done: number[] })[] {
  let finished = new Set<number>();
  return Array.from(stepsUntil(start), ({ board, ...step }) => {
    const before = finished;
    finished = new Set(finishedTiles(board));
    return { ...step, done: [...finished].filter((tile) => !before.has(tile)) };
  });
}
