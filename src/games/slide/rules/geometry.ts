/** Row by row. 0 is the gap; solved is 1, 2, 3, … with the gap last. */
export type Tiles = readonly number[];

/** The way the tile goes. A sequence of moves is a string of these letters. */
export type Way = 'U' | 'D' | 'L' | 'R';

/** Ordered so that `index ^ 1` is the opposite move and `index ^ 2` the move mirrored in the main diagonal. */
export const WAYS: readonly Way[] = ['U', 'D', 'L', 'R'];

/** In cells. */
export interface Shape {
  width: number;
  height: number;
}

/** A position. A tile's home is the cell one below its number. */
export interface Board {
  width: number;
  tiles: Tiles;
}

export const squareShape = (side: number): Shape => ({ width: side, height: side });

export const heightOf = ({ width, tiles }: Board): number => tiles.length / width;

export const shapeOf = (board: Board): Shape => ({ width: board.width, height: heightOf(board) });

export const solvedBoard = ({ width, height }: Shape): Board => ({
  width,
  tiles: new Array(width * height).fill(0).map((_, cell) => (cell + 1) % (width * height)),
});

export const isSolved = (tiles: Tiles): boolean => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

export const cellDistance = (width: number, first: number, second: number): number =>
  Math.abs((first % width) - (second % width)) + Math.abs(Math.floor(first / width) - Math.floor(second / width));

/** The tiles' Manhattan distances from home, added up. No solution is shorter. */
export const totalDistance = ({ width, tiles }: Board): number =>
  tiles.reduce((sum, tile, cell) => (tile ? sum + cellDistance(width, cell, tile - 1) : sum), 0);

/** Each move is one swap and takes the gap one step, so the parities of the two must agree. */
export function isSolvable({ width, tiles }: Board): boolean {
  const homes = tiles.map((tile) => (tile || tiles.length) - 1);
  let inversions = 0;
  for (let later = 1; later < homes.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (homes[earlier] > homes[later]) inversions++;
  }
  return inversions % 2 === cellDistance(width, tiles.indexOf(0), tiles.length - 1) % 2;
}

/** The cell whose tile the move slides into the gap, or -1 where there is none. */
export function sourceCell({ width, height }: Shape, gap: number, move: string): number {
  if (move === 'U' && gap < width * (height - 1)) return gap + width;
  if (move === 'D' && gap >= width) return gap - width;
  if (move === 'L' && gap % width < width - 1) return gap + 1;
  if (move === 'R' && gap % width > 0) return gap - 1;
  return -1;
}

/** The tile that a legal move slides. */
export const tileMovedBy = (board: Board, move: string): number =>
  board.tiles[sourceCell(shapeOf(board), board.tiles.indexOf(0), move)];

/** The position after the moves, or undefined where one of them is illegal. */
export function applyMoves(board: Board, moves: string): Board | undefined {
  const shape = shapeOf(board);
  const moved = [...board.tiles];
  let gap = moved.indexOf(0);
  for (const move of moves) {
    const source = sourceCell(shape, gap, move);
    if (source < 0) return undefined;
    moved[gap] = moved[source];
    moved[source] = 0;
    gap = source;
  }
  return { width: board.width, tiles: moved };
}

/** The moves that push the tile in `cell`, and all before it, towards the gap. None unless they share a line. */
export function pushMoves(width: number, gap: number, cell: number): string {
  const steps = cellDistance(width, gap, cell);
  if (cell % width === gap % width) return (cell > gap ? 'U' : 'D').repeat(steps);
  if (Math.floor(cell / width) === Math.floor(gap / width)) return (cell > gap ? 'L' : 'R').repeat(steps);
  return '';
}

export const opposite = (move: string): Way => WAYS[WAYS.indexOf(move as Way) ^ 1];

/** The moves that undo these. */
export const reverseMoves = (moves: string): string => [...moves].reverse().map(opposite).join('');

/** The same journey without the moves that are taken straight back. */
export function withoutBacktracking(moves: string): string {
  const kept: string[] = [];
  for (const move of moves) {
    if (kept.at(-1) === opposite(move)) kept.pop();
    else kept.push(move);
  }
  return kept.join('');
}
