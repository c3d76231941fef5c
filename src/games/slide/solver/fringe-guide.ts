import { type Board, cellDistance, type Shape } from '../rules/geometry.ts';
import { highestBit, lowestBit, straightDistance } from './cells.ts';
import { cellDepth, columnDepth, rowDepth } from './fringe.ts';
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
  private readonly width: number;
  private readonly height: number;
  private readonly cells: number;
  private readonly rows: Uint8Array;
  private readonly columns: Uint8Array;
  /** At `home * cells + cell`. */
  private readonly costs: Int32Array;
  /** For each row or column, the cost of two of its own tiles standing in it in the wrong order. */
  private readonly rowConflicts: Int32Array;
  private readonly columnConflicts: Int32Array;
  /** For each fringe cell a bit, in order along the fringe from bottom left to top right. */
  private readonly fringeBits: Int32Array;
  /** At `bit's number * cells + gap`: the cost of the gap's walk to that fringe cell. */
  private readonly walkCosts: Int32Array;
  private readonly stepCost: number;
  private score = 0;
  private strays = 0;

  constructor(shape: Shape, urgency: number) {
    const { width, height } = shape;
    const cells = { length: width * height };
    const lineWeight = (depth: number): number => UNIT * (1 + urgency * FRINGE_WEIGHT * INWARD_DECAY ** depth);
    this.width = width;
    this.height = height;
    this.cells = cells.length;
    this.rows = Uint8Array.from(cells, (_, cell) => cell / width);
    this.columns = Uint8Array.from(cells, (_, cell) => cell % width);
    this.fringeBits = new Int32Array(cells.length);
    this.walkCosts = new Int32Array((width + height) * cells.length);
    this.stepCost = Math.round(GAP_STEP_COST * lineWeight(0));
    this.rowConflicts = Int32Array.from(
      { length: height },
      (_, row) => CONFLICT_COST * lineWeight(rowDepth(shape, row)),
    );
    this.columnConflicts = Int32Array.from(
      { length: width },
      (_, column) => CONFLICT_COST * lineWeight(columnDepth(shape, column)),
    );
    this.costs = new Int32Array(cells.length ** 2);
    const { rows, columns } = this;
    for (let home = 0; home < cells.length; home++) {
      if (cellDepth(shape, home) === 0) {
        const bit = height - 1 + columns[home] - rows[home];
        this.fringeBits[home] = 1 << bit;
        for (let gap = 0; gap < cells.length; gap++) {
          this.walkCosts[bit * cells.length + gap] = this.stepCost * cellDistance(width, home, gap);
        }
      }
      const weight =
        lineWeight(cellDepth(shape, home)) *
        (1 + (DIAGONAL_WEIGHT * (rows[home] + columns[home])) / Math.max(width, height));
      for (let cell = 0; cell < cells.length; cell++) {
        if (cell === home) continue;
        const cost = distanceCost(straightDistance(width, home, cell), cellDistance(width, home, cell));
        this.costs[home * cells.length + cell] = weight * cost;
      }
    }
  }

  start({ tiles }: Board, words: Int32Array): number {
    const { rows, columns, rowConflicts, columnConflicts } = this;
    tiles.forEach((tile, cell) => {
      if (!tile) return;
      const home = tile - 1;
      words[SCORE] += this.costs[home * tiles.length + cell];
      if (home !== cell) words[STRAYS] |= this.fringeBits[home];
      for (let earlier = 0; earlier < cell; earlier++) {
        const otherHome = tiles[earlier] - 1;
        if (otherHome < home) continue;
        for (const lines of [rows, columns]) {
          const line = lines[cell];
          if (lines[earlier] === line && lines[home] === line && lines[otherHome] === line) {
            words[SCORE] += (lines === rows ? rowConflicts : columnConflicts)[line];
          }
        }
      }
    });
    return words[STRAYS] === 0 ? 0 : words[SCORE] + this.tourCost(words[STRAYS], tiles.indexOf(0));
  }

  peek(pool: Pool, at: number, tile: number, source: number, gap: number, direction: number): number {
    const { width, cells, costs } = this;
    const home = tile - 1;
    const isVertical = direction < 2;
    const lines = isVertical ? this.rows : this.columns;
    const line = lines[home];
    let score = pool.words[at + SCORE] + costs[home * cells + gap] - costs[home * cells + source];
    if (lines[gap] === line || lines[source] === line) {
      const enters = lines[gap] === line;
      const place = enters ? gap : source;
      const step = isVertical ? 1 : width;
      const conflict = (isVertical ? this.rowConflicts : this.columnConflicts)[line];
      const cost = enters ? conflict : -conflict;
      const length = isVertical ? width : this.height;
      for (let cell = isVertical ? line * width : line, left = length; left > 0; left--, cell += step) {
        const otherHome = pool.tileAt(at, cell) - 1;
        if (otherHome < 0 || cell === place || lines[otherHome] !== line) continue;
        const belongsBefore = otherHome < home;
        const standsBefore = cell < place;
        if (belongsBefore !== standsBefore) score += cost;
      }
    }
    this.strays = pool.words[at + STRAYS];
    if (source === home || gap === home) this.strays ^= this.fringeBits[home];
    this.score = score;
    return this.strays === 0 ? 0 : score + this.tourCost(this.strays, source);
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
