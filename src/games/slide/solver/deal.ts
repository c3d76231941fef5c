import type { Random } from '../../../core/random.ts';
import {
  applyMoves,
  type Board,
  isSolvable,
  reverseMoves,
  type Shape,
  solvedBoard,
  totalDistance,
  WAYS,
} from '../rules/geometry.ts';
import { solveByHand } from './by-hand.ts';

/** On nine cells or more, the rule about distances asks as much by itself. */
const FEWEST_MOVES = 10;

function isSolvedWithin(board: Board | undefined, moves: number): boolean {
  if (!board || totalDistance(board) > moves) return false;
  return totalDistance(board) === 0 || WAYS.some((way) => isSolvedWithin(applyMoves(board, way), moves - 1));
}

/** Too easy: the tiles' distances from home add up to no more than the number of cells, or a few moves solve it. */
const isTooEasy = (board: Board): boolean =>
  totalDistance(board) <= board.tiles.length || isSolvedWithin(board, FEWEST_MOVES - 1);

/** Any solvable position that is not too easy, each as likely as another, wherever its gap is. */
export function shuffledBoard(shape: Shape, random: Random): Board {
  for (;;) {
    const board = { width: shape.width, tiles: random.shuffle([...solvedBoard(shape).tiles]) };
    if (isSolvable(board) && !isTooEasy(board)) return board;
  }
}

/** Legal moves from the solved board to this solvable position, to show as its shuffle. Never stored. */
export const shuffleMoves = (board: Board): string => reverseMoves(solveByHand(board));
