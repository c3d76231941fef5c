import { type Board, type Shape, shapeOf } from '../rules/geometry.ts';

// A board is peeled a fringe at a time. A square's fringe is its top row and its left column. An oblong's is only the
// shorter of the two, so that it comes down to a square.

/** How many fringes are peeled before the one that holds a row. */
export const rowDepth = ({ width, height }: Shape, row: number): number => row + Math.max(0, width - height);

export const columnDepth = ({ width, height }: Shape, column: number): number => column + Math.max(0, height - width);

export const cellDepth = (shape: Shape, cell: number): number =>
  Math.min(rowDepth(shape, Math.floor(cell / shape.width)), columnDepth(shape, cell % shape.width));

export const insideFringe = ({ width, height }: Shape): Shape => ({
  width: width - Number(width >= height),
  height: height - Number(height >= width),
});

/** What is left inside a solved fringe, numbered as a smaller puzzle. */
export function withoutFringe(board: Board): Board {
  const shape = shapeOf(board);
  const inside = [...board.tiles.keys()].filter((cell) => cellDepth(shape, cell) > 0);
  // The gap has no home among them, and so stays 0.
  return { width: insideFringe(shape).width, tiles: inside.map((cell) => inside.indexOf(board.tiles[cell] - 1) + 1) };
}
