import type { Job } from '../../../core/job.ts';
import { sizeOf, type Tiles, withoutBacktracking } from '../rules/geometry.ts';
import { beamSearch } from './beam.ts';
import { fringeByHand, solveByHand } from './by-hand.ts';
import { after, withoutFringe } from './cells.ts';
import { CoreGuide } from './core-guide.ts';
import { FringeGuide } from './fringe-guide.ts';
import type { Partition } from './patterns.ts';

/** A beam that stalls goes on from its best position, with more weight on the fringe. */
const URGENCIES = [1, 3];

function* fringeByBeam(tiles: Tiles, width: number): Job<string> {
  let moves = '';
  for (const urgency of URGENCIES) {
    moves += yield* beamSearch(after(tiles, moves), new FringeGuide(sizeOf(tiles), urgency), width);
    if (fringeByHand(after(tiles, moves)) === '') return moves;
  }
  return moves + fringeByHand(after(tiles, moves));
}

/**
 * Peels off fringes until what is left has the size of the `partition`, which guides the rest; without one, peels
 * them all. Whatever a stalled beam leaves is done by hand, so there is always a solution.
 */
export function* solveByBeam(tiles: Tiles, width: number, partition?: Partition): Job<string> {
  const coreCells = (partition?.size ?? 2) ** 2;
  let moves = '';
  let rest = tiles;
  while (rest.length > coreCells) {
    const fringe = yield* fringeByBeam(rest, width);
    moves += fringe;
    rest = withoutFringe(after(rest, fringe));
  }
  const core = partition ? yield* beamSearch(rest, new CoreGuide(partition), width) : '';
  return withoutBacktracking(moves + core + solveByHand(after(rest, core)));
}
