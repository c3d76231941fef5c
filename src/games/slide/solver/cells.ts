import { applyMoves, sizeOf, sourceCell, type Tiles, WAYS } from '../rules/geometry.ts';

/** At `gap * 4 + direction`, the cell whose tile can slide that way into the gap, or -1. */
export const sourceTable = (size: number): Int8Array =>
  Int8Array.from({ length: size * size * 4 }, (_, index) => sourceCell(size, index >> 2, WAYS[index & 3]));

/** The fringe is the top row and the left column. */
export const inFringe = (size: number, cell: number): boolean => cell < size || cell % size === 0;

/** The position after moves that are known to be legal. */
export const after = (tiles: Tiles, moves: string): Tiles => applyMoves(tiles, moves) as Tiles;

/** What is left inside a solved fringe, numbered as a puzzle one size smaller. */
export function withoutFringe(tiles: Tiles): Tiles {
  const size = sizeOf(tiles);
  // A tile's number drops by the top row, and by one for each further row down to its own.
  const renumber = (tile: number): number => (tile === 0 ? 0 : tile - size - Math.floor((tile - 1) / size));
  return tiles.filter((_, cell) => !inFringe(size, cell)).map(renumber);
}

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export const lowestBit = (bits: number): number => highestBit(bits & -bits);

export const straightDistance = (size: number, first: number, second: number): number =>
  Math.sqrt(((first % size) - (second % size)) ** 2 + (Math.floor(first / size) - Math.floor(second / size)) ** 2);
