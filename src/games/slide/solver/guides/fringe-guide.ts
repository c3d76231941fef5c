import { type Board, cellDistance, type Shape } from '../../rules/geometry.ts';
import { highestBit, lowestBit, straightDistance } from '../cells.ts';
import { Disorder } from '../disorder.ts';
import { cellDepth, columnDepth, rowDepth } from '../fringe.ts';
import type { Guide, Pool } from './guide.ts';

const SCORE = 0;
/** The `fringeBits` of the fringe cells that lack their tile. */
const STRAYS = 1;

// Tuned by stochastic approximation on random boards. Costs are in units of their line's weight.
const UNIT = 16;
const FRINGE_WEIGHT = 1.9;
const INWARD_DECAY = 0.3;
const DIAGONAL_WEIGHT = 0.35;
const CONFLICT_COST = 4.5;
const GAP_STEP_COST = 1.1;
/** Nearly a square: far tiles come first, so that the board sorts itself evenly and few moves are undone. */
const distanceCost = (straight: number, manhattan: number): number => (0.7 * straight + 0.3 * manhattan) ** 1.9 - 0.6;

/**
 * Leads to a solved fringe, while bringing all other tiles nearer home on the way.
 * `urgency` is how much more the fringe's tiles count than the rest.
 */
export class FringeGuide implements Guide {
  readonly noteWords = 2;
  private readonly cells: number;
  private readonly disorder: Disorder;
  /** For each fringe cell a bit, in order along the fringe from bottom left to top right. */
  private readonly fringeBits: Int32Array;
  /** At `bit's number * cells + gap`: the cost of the gap's walk to that fringe cell. */
  private readonly walkCosts: Int32Array;
  private readonly stepCost: number;
  private score = 0;
  private strays = 0;

  constructor(shape: Shape, urgency: number) {
    const { width, height } = shape;
    const cells = width * height;
    const lineWeight = (depth: number): number => UNIT * (1 + urgency * FRINGE_WEIGHT * INWARD_DECAY ** depth);
    const tileWeight = (home: number): number =>
      lineWeight(cellDepth(shape, home)) *
      (1 + (DIAGONAL_WEIGHT * cellDistance(width, 0, home)) / Math.max(width, height));
    this.cells = cells;
    this.disorder = new Disorder(shape, {
      astray: (home, cell) =>
        tileWeight(home) * distanceCost(straightDistance(width, home, cell), cellDistance(width, home, cell)),
      rowConflict: (row) => CONFLICT_COST * lineWeight(rowDepth(shape, row)),
      columnConflict: (column) => CONFLICT_COST * lineWeight(columnDepth(shape, column)),
    });
    this.fringeBits = new Int32Array(cells);
    this.walkCosts = new Int32Array((width + height) * cells);
    this.stepCost = Math.round(GAP_STEP_COST * lineWeight(0));
    const { rows, columns } = this.disorder;
    for (let home = 0; home < cells; home++) {
      if (cellDepth(shape, home) > 0) continue;
      const bit = height - 1 + columns[home] - rows[home];
      this.fringeBits[home] = 1 << bit;
      for (let gap = 0; gap < cells; gap++)
        this.walkCosts[bit * cells + gap] = this.stepCost * cellDistance(width, home, gap);
    }
  }

  start(board: Board, words: Int32Array): number {
    const { tiles } = board;
    words[SCORE] = this.disorder.of(board);
    for (const [cell, tile] of tiles.entries())
      if (tile && tile !== cell + 1) words[STRAYS] |= this.fringeBits[tile - 1];
    return words[STRAYS] === 0 ? 0 : words[SCORE] + this.tourCost(words[STRAYS], tiles.indexOf(0));
  }

  peek(pool: Pool, at: number, tile: number, source: number, gap: number, direction: number): number {
    const home = tile - 1;
    this.score = pool.words[at + SCORE] + this.disorder.change(pool, at, tile, source, gap, direction);
    this.strays = pool.words[at + STRAYS];
    if (source === home || gap === home) this.strays ^= this.fringeBits[home];
    return this.strays === 0 ? 0 : this.score + this.tourCost(this.strays, source);
  }

  commit(words: Int32Array, at: number): void {
    words[at + SCORE] = this.score;
    words[at + STRAYS] = this.strays;
  }

  /** The gap's walk past all unsolved fringe cells. Without it, the beam never crosses the board for the last few. */
  private tourCost(strays: number, gap: number): number {
    const { cells } = this;
    const first = lowestBit(strays);
    const last = highestBit(strays);
    const approach = Math.min(this.walkCosts[first * cells + gap], this.walkCosts[last * cells + gap]);
    return approach + (last - first) * this.stepCost;
  }
}
