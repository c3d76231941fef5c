import type { Job } from '../../../core/job.ts';
import { type Board, isSolved, shapeOf, withoutBacktracking } from '../rules/geometry.ts';
import { beamSearch } from './beam.ts';
import { fringeByHand, solveByHand } from './by-hand.ts';
import { after } from './cells.ts';
import { cellDepth, withoutFringe } from './fringe.ts';
import { CoreGuide } from './guides/core-guide.ts';
import { FringeGuide } from './guides/fringe-guide.ts';
import { MOST_TABLE_CELLS } from './guides/pattern-groups.ts';
import type { Tables } from './guides/patterns.ts';
import { fitsWholeGuide, WholeGuide } from './guides/whole-guide.ts';

/** Of the beam over the whole, and of those for a fringe and for the end. */
export interface Widths {
  whole: number;
  fringe: number;
}

/** A beam that stalls goes on from its best position, with more weight on the fringe. */
const URGENCIES = [1, 3];

function* fringeByBeam(board: Board, width: number): Job<string> {
  let moves = '';
  for (const urgency of URGENCIES) {
    moves += yield* beamSearch(after(board, moves), new FringeGuide(shapeOf(board), urgency), width);
    if (fringeByHand(after(board, moves)) === '') return moves;
  }
  return moves + fringeByHand(after(board, moves));
}

/**
 * Peels off fringes until what is left has the shape of the `tables`, which guide the rest; without any, peels
 * them all. Whatever a stalled beam leaves is done by hand, so there is always a solution.
 */
export function* solveByBeam(board: Board, width: number, tables?: Tables): Job<string> {
  const coreCells = tables ? tables.own.width * tables.own.height : 4;
  let moves = '';
  let rest = board;
  while (rest.tiles.length > coreCells) {
    const fringe = yield* fringeByBeam(rest, width);
    moves += fringe;
    rest = withoutFringe(after(rest, fringe));
  }
  const core = tables ? yield* beamSearch(rest, new CoreGuide(tables), width) : '';
  return withoutBacktracking(moves + core + solveByHand(after(rest, core)));
}

/** Moves up to the first position on the way whose fringes are finished as far as the shape of the `tables`. */
function untilCore(board: Board, moves: string, { own }: Tables): string {
  const shape = shapeOf(board);
  const depth = Math.max(shape.width - own.width, shape.height - own.height);
  const isInCore = ({ tiles }: Board): boolean =>
    tiles.every((tile, cell) => tile === cell + 1 || cellDepth(shape, cell) >= depth);
  let length = 0;
  for (let position = board; length < moves.length && !isInCore(position); length++)
    position = after(position, moves[length]);
  return moves.slice(0, length);
}

/**
 * One beam over as much of the board as it can take in, after peeling the rest. Its end is then searched again with the
 * `tables`, which see further.
 */
export function* solveWhole(board: Board, widths: Widths, tables: Tables): Job<string> {
  let peeled = '';
  let rest = board;
  while (rest.tiles.length > MOST_TABLE_CELLS && !fitsWholeGuide(shapeOf(rest))) {
    const fringe = yield* fringeByBeam(rest, widths.fringe);
    peeled += fringe;
    rest = withoutFringe(after(rest, fringe));
  }
  const hasTables = rest.tiles.length <= MOST_TABLE_CELLS;
  const whole = hasTables ? '' : yield* beamSearch(rest, new WholeGuide(shapeOf(rest)), widths.whole);
  const start = untilCore(rest, whole, tables);
  const again = start + (yield* solveByBeam(after(rest, start), hasTables ? widths.whole : widths.fringe, tables));
  return withoutBacktracking(
    peeled + (isSolved(after(rest, whole).tiles) && whole.length < again.length ? whole : again),
  );
}
