import type { Job } from '../../../core/job.ts';
import { type Board, shapeOf, withoutBacktracking } from '../rules/geometry.ts';
import { beamSearch } from './beam.ts';
import { fringeByHand, solveByHand } from './by-hand.ts';
import { after } from './cells.ts';
import { CoreGuide } from './core-guide.ts';
import { withoutFringe } from './fringe.ts';
import { FringeGuide } from './fringe-guide.ts';
import type { Tables } from './patterns.ts';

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
