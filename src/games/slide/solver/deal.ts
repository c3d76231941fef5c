import type { Random } from '../../../core/random.ts';
import { isSolvable, reverseMoves, solvedTiles, type Tiles, totalDistance } from '../rules/geometry.ts';
import { solveByHand } from './by-hand.ts';

/** Too easy: the tiles' distances from home add up to no more than the number of cells. */
const isTooEasy = (tiles: Tiles): boolean => totalDistance(tiles) <= tiles.length;

/**
 * Any solvable position that is not too easy, each as likely as another, wherever its gap is.
 * The daily boards come from here, so a seed must give the same position for good.
 */
export function shuffledTiles(size: number, random: Random): Tiles {
  for (;;) {
    const tiles = random.shuffle([...solvedTiles(size)]);
    if (isSolvable(tiles) && !isTooEasy(tiles)) return tiles;
  }
}

/** Legal moves from the solved board to this solvable position, to show as its shuffle. Never stored. */
export const shuffleMoves = (tiles: Tiles): string => reverseMoves(solveByHand(tiles));
