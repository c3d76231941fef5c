import { type Board, heightOf, isSolved } from '../../rules/geometry.ts';
import { isHome } from './board.ts';

export type LineKind = 'row' | 'column';

/** What is left inside the finished rows and columns. It is never under 2×2, as two lines are finished together. */
export interface Frame {
  top: number;
  left: number;
  width: number;
  height: number;
}

/** A frame's top row or left column. */
export interface Line {
  kind: LineKind;
  /** The tiles that belong in it, in order. */
  tiles: number[];
  /** From a cell of the line to its neighbour inside the frame. */
  inwards: number;
}

export function frameOf(board: Board): Frame {
  const [width, height] = [board.width, heightOf(board)];
  let [top, left] = [height - 2, width - 2];
  for (let tile = 1; tile < board.tiles.length; tile++) {
    if (isHome(board, tile)) continue;
    top = Math.min(top, Math.floor((tile - 1) / width));
    left = Math.min(left, (tile - 1) % width);
  }
  return { top, left, width: width - left, height: height - top };
}

/** The kinds of line that can be finished on their own, the method's choice first. None in the last 2×2. */
export const openLines = ({ width, height }: Frame): LineKind[] => [
  ...(height > 2 ? ['row' as const] : []),
  ...(width > 2 ? ['column' as const] : []),
];

export function lineOf(boardWidth: number, { top, left, width, height }: Frame, kind: LineKind): Line {
  const [length, along, inwards] = kind === 'row' ? [width, 1, boardWidth] : [height, boardWidth, 1];
  const first = top * boardWidth + left + 1;
  const tiles: number[] = [];
  for (let index = 0; index < length; index++) tiles.push(first + index * along);
  return { kind, inwards, tiles };
}

/** How many of a line's first tiles are home. Its last two count only together, as a finished line. */
export function placedIn(board: Board, { tiles }: Line): number {
  let count = 0;
  while (count < tiles.length - 2 && isHome(board, tiles[count])) count++;
  return count;
}

/** The tile that the line needs next, or its last two. */
export function wantedIn(board: Board, line: Line): number[] {
  const placed = placedIn(board, line);
  return placed < line.tiles.length - 2 ? [line.tiles[placed]] : line.tiles.slice(-2);
}

/** The tiles that never need to move again: those outside the frame, and the first ones of its two lines. */
export function finishedTiles(board: Board): number[] {
  const { width, tiles } = board;
  const all = tiles.slice(1).map((_, home) => home + 1);
  if (isSolved(tiles)) return all;
  const frame = frameOf(board);
  const begun = openLines(frame).flatMap((kind) => {
    const line = lineOf(width, frame, kind);
    return line.tiles.slice(0, placedIn(board, line));
  });
  return all.filter((tile) => tile <= frame.top * width || (tile - 1) % width < frame.left || begun.includes(tile));
}
