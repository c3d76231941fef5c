import { applyMoves, type Board, type Shape, shapeOf, sourceCell, WAYS } from '../rules/geometry.ts';

/** At `gap * 4 + direction`, the cell whose tile can slide that way into the gap, or -1. */
export const sourceTable = (shape: Shape): Int8Array =>
  Int8Array.from({ length: shape.width * shape.height * 4 }, (_, index) =>
    sourceCell(shape, index >> 2, WAYS[index & 3]),
  );

/** The position after moves that are known to be legal. */
export const after = (board: Board, moves: string): Board => applyMoves(board, moves) as Board;

/** Where a cell is once the board is mirrored in the diagonal from its top left. */
export const mirrorCell = ({ width, height }: Shape, cell: number): number =>
  (cell % width) * height + Math.floor(cell / width);

/** Mirrored in that diagonal and numbered anew, so that rows become columns. It is exactly as hard. */
export function transposed(board: Board): Board {
  const shape = shapeOf(board);
  const mirrored = [...board.tiles];
  for (const [cell, tile] of board.tiles.entries())
    mirrored[mirrorCell(shape, cell)] = tile && mirrorCell(shape, tile - 1) + 1;
  return { width: shape.height, tiles: mirrored };
}

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export const lowestBit = (bits: number): number => highestBit(bits & -bits);

export const straightDistance = (width: number, first: number, second: number): number =>
  Math.sqrt(((first % width) - (second % width)) ** 2 + (Math.floor(first / width) - Math.floor(second / width)) ** 2);
