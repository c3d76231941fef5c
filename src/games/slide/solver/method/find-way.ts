import { type Board, WAYS } from '../../rules/geometry.ts';
import { gapShift } from './board.ts';

/** A test on the cells of the gap and of the two tiles that a search follows. */
export type Placing = (gap: number, first: number, second: number) => boolean;

export interface Search {
  /** One or two. All other tiles count as alike. */
  tiles: readonly number[];
  /** The cells that the gap may enter. */
  isOpen(cell: number): boolean;
  isGoal: Placing;
  isBarred?: Placing;
}

const START = WAYS.length + 1;

/**
 * The fewest moves to the goal, by a breadth-first search. Of equal ways it takes the first in the order of `WAYS`,
 * so a search from further along finds the rest of the same way.
 */
export function findWay(board: Board, { tiles, isOpen, isGoal, isBarred }: Search): string | undefined {
  const { width } = board;
  const count = board.tiles.length;
  const shifts = WAYS.map((way) => gapShift(width, way));
  const entries = new Int8Array(count * 4).fill(-1);
  for (let cell = 0; cell < count; cell++) {
    if (!isOpen(cell)) continue;
    for (let way = 0; way < 4; way++) {
      const gap = cell - shifts[way];
      const isBeside = way < 2 || Math.floor(cell / width) === Math.floor(gap / width);
      if (gap >= 0 && gap < count && isBeside) entries[gap * 4 + way] = cell;
    }
  }

  // A placing is its three cells as the digits of one number. With one tile, the third digit stays 0.
  const isPair = tiles.length > 1;
  const pack = (gap: number, first: number, second: number): number =>
    gap + count * (first + (isPair ? count * second : 0));
  const slide = (placing: number, cell: number): number => {
    const gap = placing % count;
    const first = Math.floor(placing / count) % count;
    const second = Math.floor(placing / count / count);
    return pack(cell, first === cell ? gap : first, second === cell ? gap : second);
  };
  const holds = (test: Placing, placing: number): boolean =>
    test(placing % count, Math.floor(placing / count) % count, Math.floor(placing / count / count));

  const start = pack(board.tiles.indexOf(0), board.tiles.indexOf(tiles[0]), board.tiles.indexOf(tiles[1]));
  /** For each placing that was reached, one more than the index of the way that led to it. */
  const reachedBy = new Uint8Array(count ** (tiles.length + 1));
  const retrace = (placing: number): string => {
    const way = reachedBy[placing] - 1;
    return placing === start ? '' : retrace(slide(placing, (placing % count) - shifts[way])) + WAYS[way];
  };
  reachedBy[start] = START;
  const queue = [start];
  for (const placing of queue) {
    if (holds(isGoal, placing)) return retrace(placing);
    if (isBarred && holds(isBarred, placing)) continue;
    for (let way = 0; way < 4; way++) {
      const cell = entries[(placing % count) * 4 + way];
      const next = cell < 0 ? start : slide(placing, cell);
      if (reachedBy[next]) continue;
      reachedBy[next] = way + 1;
      queue.push(next);
    }
  }
  return undefined;
}
