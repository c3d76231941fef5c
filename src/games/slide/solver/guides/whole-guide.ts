import { type Board, cellDistance, type Shape } from '../../rules/geometry.ts';
import { lowestBit, straightDistance } from '../cells.ts';
import { Disorder } from '../disorder.ts';
import { cellDepth, columnDepth, rowDepth } from '../fringe.ts';
import type { Guide, Pool } from './guide.ts';

const SCORE = 0;
/** For each row, and for each column, four bits that count its tiles that are not home. */
const ROW_STRAYS = 1;
const COLUMN_STRAYS = 2;
const MOST_LINES = 8;
/** Beyond this, a beam that is quick enough is too narrow to gain on peeling a fringe first. */
const MOST_CELLS = 49;

// Tuned by stochastic approximation on random 6×6 and 7×7 boards.
const UNIT = 16;
const EDGE_WEIGHT = 1.5;
const INWARD_DECAY = 0.4;
const CONFLICT_COST = 12;
const CONFLICT_EDGE_WEIGHT = 1.4;
const STEP_COST = 1.8 * UNIT;
const APPROACH_COST = 3 * UNIT;
const RETURN_COST = UNIT;
const UNFINISHED_LINE_COST = 4 * UNIT;
const distanceCost = (straight: number, manhattan: number): number => ((straight + manhattan) / 2) ** 2.2 - 0.25;

export const fitsWholeGuide = ({ width, height }: Shape): boolean =>
  Math.max(width, height) <= MOST_LINES && width * height <= MOST_CELLS;

/**
 * Leads to the solved board without fixing what is finished when, so no move is spent on finishing a line early. It leans
 * towards the top left, and charges the gap's way to there and back, or the beam would leave faults behind that are far to mend.
 */
export class WholeGuide implements Guide {
  readonly noteWords = 3;
  private readonly disorder: Disorder;
  private readonly lastDiagonal: number;
  private score = 0;
  private rowStrays = 0;
  private columnStrays = 0;

  constructor(shape: Shape) {
    const { width, height } = shape;
    const weight = (edge: number, depth: number): number => UNIT * (1 + edge * INWARD_DECAY ** depth);
    this.lastDiagonal = width + height - 2;
    this.disorder = new Disorder(shape, {
      astray(home, cell) {
        const steps = cellDistance(width, home, cell);
        const cost = distanceCost(straightDistance(width, home, cell), steps);
        return weight(EDGE_WEIGHT, cellDepth(shape, home)) * cost + STEP_COST * steps;
      },
      rowConflict: (row) => CONFLICT_COST * weight(CONFLICT_EDGE_WEIGHT, rowDepth(shape, row)),
      columnConflict: (column) => CONFLICT_COST * weight(CONFLICT_EDGE_WEIGHT, columnDepth(shape, column)),
    });
  }

  start(board: Board, words: Int32Array): number {
    this.score = this.disorder.of(board);
    this.rowStrays = this.columnStrays = 0;
    for (const [cell, tile] of board.tiles.entries()) if (tile && tile !== cell + 1) this.countStray(tile - 1, 1);
    this.commit(words, 0);
    return this.scoreWithGapAt(board.tiles.indexOf(0));
  }

  peek(pool: Pool, at: number, tile: number, source: number, gap: number, direction: number): number {
    const { words } = pool;
    const home = tile - 1;
    this.score = words[at + SCORE] + this.disorder.change(pool, at, tile, source, gap, direction);
    this.rowStrays = words[at + ROW_STRAYS];
    this.columnStrays = words[at + COLUMN_STRAYS];
    if (source === home || gap === home) this.countStray(home, source === home ? 1 : -1);
    return this.scoreWithGapAt(source);
  }

  commit(words: Int32Array, at: number): void {
    words[at + SCORE] = this.score;
    words[at + ROW_STRAYS] = this.rowStrays;
    words[at + COLUMN_STRAYS] = this.columnStrays;
  }

  private countStray(home: number, change: number): void {
    this.rowStrays = (this.rowStrays + (change << (4 * this.disorder.rows[home]))) | 0;
    this.columnStrays = (this.columnStrays + (change << (4 * this.disorder.columns[home]))) | 0;
  }

  private scoreWithGapAt(gap: number): number {
    if (this.rowStrays === 0) return 0;
    const row = this.disorder.rows[gap];
    const column = this.disorder.columns[gap];
    const top = lowestBit(this.rowStrays) >> 2;
    const left = lowestBit(this.columnStrays) >> 2;
    return (
      this.score +
      APPROACH_COST * (Math.abs(row - top) + Math.abs(column - left)) +
      RETURN_COST * (this.lastDiagonal - row - column) +
      UNFINISHED_LINE_COST * (this.lastDiagonal - top - left)
    );
  }
}
