import { type Board, cellDistance } from '../../rules/geometry.ts';
import { straightDistance } from '../cells.ts';
import type { Guide, Pool } from './guide.ts';
import { PatternGuide } from './pattern-guide.ts';
import type { Tables } from './patterns.ts';

// Tuned on random 5×5 boards.
const PATTERN_WEIGHT = 32;
const TILE_WEIGHT = 10;
const distanceCost = (distance: number): number => distance ** 2.4 - 0.6;

/**
 * A beam's estimate for a board that has tables. Of positions that the patterns rate alike, it prefers those with no tile far
 * from home and with their disorder near the corner where the gap ends: those are the quicker to solve.
 */
export class CoreGuide implements Guide {
  readonly noteWords: number;
  private readonly bound: PatternGuide;
  private readonly cells: number;
  private readonly costs: Int32Array;
  private cost = 0;

  constructor(tables: Tables) {
    const { width, height } = tables.own;
    this.bound = new PatternGuide(tables);
    this.noteWords = this.bound.noteWords + 1;
    this.cells = width * height;
    this.costs = new Int32Array(this.cells ** 2);
    for (let home = 0; home < this.cells; home++) {
      const weight = TILE_WEIGHT + cellDistance(width, home, this.cells - 1);
      for (let cell = 0; cell < this.cells; cell++) {
        if (cell !== home)
          this.costs[home * this.cells + cell] = weight * distanceCost(straightDistance(width, home, cell));
      }
    }
  }

  start(board: Board, words: Int32Array): number {
    this.bound.start(board, words);
    this.cost = board.tiles.reduce(
      (sum, tile, cell) => (tile ? sum + this.costs[(tile - 1) * this.cells + cell] : sum),
      0,
    );
    words[this.noteWords - 1] = this.cost;
    return this.score();
  }

  peek(pool: Pool, at: number, tile: number, source: number, gap: number, direction: number): number {
    const first = (tile - 1) * this.cells;
    this.bound.peek(pool, at, tile, source, gap, direction);
    this.cost = pool.words[at + this.noteWords - 1] + this.costs[first + gap] - this.costs[first + source];
    return this.score();
  }

  commit(words: Int32Array, at: number): void {
    this.bound.commit(words, at);
    words[at + this.noteWords - 1] = this.cost;
  }

  private score(): number {
    return (this.bound.sum + this.bound.mirrorSum) * PATTERN_WEIGHT + this.cost;
  }
}
