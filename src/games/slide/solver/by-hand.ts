import { type Board, cellDistance, shapeOf, WAYS, withoutBacktracking } from '../rules/geometry.ts';
import { after, sourceTable } from './cells.ts';
import { withoutFringe } from './fringe.ts';

/** Brings tiles home one at a time, around those already placed. */
class Hand {
  moves = '';
  private readonly width: number;
  private readonly tiles: number[];
  private readonly sources: Int8Array;
  private readonly locked: Uint8Array;

  constructor(board: Board) {
    this.width = board.width;
    this.tiles = [...board.tiles];
    this.sources = sourceTable(shapeOf(board));
    this.locked = new Uint8Array(board.tiles.length);
  }

  /** Solves the top row (`along` 1, `inwards` the width) or the left column (the other way round). */
  placeLine(length: number, along: number, inwards: number): void {
    const last = (length - 1) * along;
    const beforeLast = last - along;
    for (let home = 0; home < beforeLast; home += along) {
      this.carry(home + 1, home, [home]);
      this.locked[home] = 1;
    }
    // The last two cannot go in one after the other: gather them in the corner and turn them in together.
    if (this.tiles[beforeLast] !== beforeLast + 1 || this.tiles[last] !== last + 1) {
      const corner = [0, 1, 2].flatMap((step) => [beforeLast + step * inwards, last + step * inwards]);
      this.carry(beforeLast + 1, last, [last]);
      this.locked[last] = 1;
      this.carry(last + 1, last + inwards, corner);
      this.walkGap(last + 1, (cell) => corner.includes(cell));
      this.turnIn(beforeLast, last, corner);
    }
    this.locked[beforeLast] = 1;
    this.locked[last] = 1;
  }

  /** The fewest moves within `area` that fill two homes, by a breadth-first search. */
  turnIn(firstHome: number, secondHome: number, area: readonly number[], gapHome?: number): void {
    const cellsOf = [0, firstHome + 1, secondHome + 1].map((tile) => this.tiles.indexOf(tile));
    const queue = [{ gap: cellsOf[0], first: cellsOf[1], second: cellsOf[2], path: [] as number[] }];
    const seen = new Set<number>();
    for (const { gap, first, second, path } of queue) {
      if (first === firstHome && second === secondHome && gap === (gapHome ?? gap)) {
        for (const cell of path) this.slide(cell);
        return;
      }
      const key = (gap << 16) | (first << 8) | second;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const cell of area) {
        if (cellDistance(this.width, cell, gap) !== 1) continue;
        const moved = (from: number): number => (from === cell ? gap : from);
        queue.push({ gap: cell, first: moved(first), second: moved(second), path: [...path, cell] });
      }
    }
  }

  /** Moves a tile towards `target` until it is in one of the cells `enough`. */
  private carry(tile: number, target: number, enough: readonly number[]): void {
    const { width } = this;
    for (let at = this.tiles.indexOf(tile); !enough.includes(at); at = this.tiles.indexOf(tile)) {
      const left = cellDistance(width, at, target);
      this.walkGap(tile, (cell) => cellDistance(width, cell, at) === 1 && cellDistance(width, cell, target) < left);
      this.slide(at);
    }
  }

  /** Takes the gap to the nearest wanted cell, leaving `tile` and the locked cells alone. */
  private walkGap(tile: number, wanted: (cell: number) => boolean): void {
    const queue = [this.tiles.indexOf(0)];
    const cameFrom = [-1];
    const retrace = (index: number): void => {
      if (index === 0) return;
      retrace(cameFrom[index]);
      this.slide(queue[index]);
    };
    let index = 0;
    for (; !wanted(queue[index]); index++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = this.sources[queue[index] * 4 + direction];
        if (cell < 0 || this.locked[cell] || this.tiles[cell] === tile || queue.includes(cell)) continue;
        queue.push(cell);
        cameFrom.push(index);
      }
    }
    retrace(index);
  }

  private slide(cell: number): void {
    const gap = this.tiles.indexOf(0);
    this.moves += WAYS[this.sources.indexOf(cell, gap * 4) - gap * 4];
    this.tiles[gap] = this.tiles[cell];
    this.tiles[cell] = 0;
  }
}

/** Moves that solve the fringe, or all of a 2×2 board. */
export function fringeByHand(board: Board): string {
  const { width, height } = shapeOf(board);
  const hand = new Hand(board);
  if (width * height === 4) hand.turnIn(0, 1, [0, 1, 2, 3], 3);
  else {
    if (height >= width) hand.placeLine(width, 1, width);
    if (width >= height) hand.placeLine(height, width, 1);
  }
  return hand.moves;
}

/** Solves a solvable position as people do, a row and a column at a time. Long, but instant and certain. */
export function solveByHand(board: Board): string {
  let moves = '';
  for (let rest = board; rest.tiles.length > 1; ) {
    const fringe = fringeByHand(rest);
    moves += fringe;
    rest = withoutFringe(after(rest, fringe));
  }
  return withoutBacktracking(moves);
}
