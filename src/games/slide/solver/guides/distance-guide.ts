import { type Board, cellDistance, totalDistance } from '../../rules/geometry.ts';
import type { Guide, Pool } from './guide.ts';

/** The Manhattan distance: a lower bound for any size that needs no tables. */
export class DistanceGuide implements Guide {
  readonly noteWords = 1;
  private width = 0;
  private score = 0;

  start(board: Board, words: Int32Array): number {
    this.width = board.width;
    words[0] = totalDistance(board);
    return words[0];
  }

  peek(pool: Pool, at: number, tile: number, source: number, gap: number): number {
    this.score = pool.words[at] + cellDistance(this.width, gap, tile - 1) - cellDistance(this.width, source, tile - 1);
    return this.score;
  }

  commit(words: Int32Array, at: number): void {
    words[at] = this.score;
  }
}
