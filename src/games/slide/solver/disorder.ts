import type { Board, Shape } from '../rules/geometry.ts';
import type { Pool } from './guides/guide.ts';

export interface DisorderCosts {
  /** Of a tile that stands in another cell than its home. */
  astray(home: number, cell: number): number;
  /** Of two tiles that stand in their own row or column in the wrong order. */
  rowConflict(row: number): number;
  columnConflict(column: number): number;
}

/** The sum of the costs of a position's tiles, for guides that need no tables. */
export class Disorder {
  readonly rows: Uint8Array;
  readonly columns: Uint8Array;
  private readonly width: number;
  private readonly cells: number;
  /** At `home * cells + cell`. */
  private readonly costs: Int32Array;
  private readonly rowConflicts: Int32Array;
  private readonly columnConflicts: Int32Array;
  /** By tile, so that the gap, which is 0, is in no line. */
  private readonly homeRows: Int8Array;
  private readonly homeColumns: Int8Array;

  constructor({ width, height }: Shape, { astray, rowConflict, columnConflict }: DisorderCosts) {
    const cells = width * height;
    this.width = width;
    this.cells = cells;
    this.rows = Uint8Array.from({ length: cells }, (_, cell) => cell / width);
    this.columns = Uint8Array.from({ length: cells }, (_, cell) => cell % width);
    this.homeRows = Int8Array.of(-1, ...this.rows);
    this.homeColumns = Int8Array.of(-1, ...this.columns);
    this.rowConflicts = Int32Array.from({ length: height }, (_, row) => rowConflict(row));
    this.columnConflicts = Int32Array.from({ length: width }, (_, column) => columnConflict(column));
    this.costs = new Int32Array(cells ** 2);
    for (let home = 0; home < cells; home++) {
      for (let cell = 0; cell < cells; cell++) if (cell !== home) this.costs[home * cells + cell] = astray(home, cell);
    }
  }

  of({ tiles }: Board): number {
    const { rows, columns, rowConflicts, columnConflicts } = this;
    let sum = 0;
    tiles.forEach((tile, cell) => {
      if (!tile) return;
      const home = tile - 1;
      sum += this.costs[home * tiles.length + cell];
      for (let earlier = 0; earlier < cell; earlier++) {
        const otherHome = tiles[earlier] - 1;
        if (otherHome < home) continue;
        for (const lines of [rows, columns]) {
          const line = lines[cell];
          if (lines[earlier] === line && lines[home] === line && lines[otherHome] === line)
            sum += (lines === rows ? rowConflicts : columnConflicts)[line];
        }
      }
    });
    return sum;
  }

  /** What a move adds, with the arguments of a guide's `peek`. */
  change({ bytes, cellsByte }: Pool, at: number, tile: number, source: number, gap: number, direction: number): number {
    const { width, cells, costs } = this;
    const home = tile - 1;
    const change = costs[home * cells + gap] - costs[home * cells + source];
    const isVertical = direction < 2;
    const lines = isVertical ? this.rows : this.columns;
    const line = lines[home];
    const enters = lines[gap] === line;
    if (!enters && lines[source] !== line) return change;

    const homeLines = isVertical ? this.homeRows : this.homeColumns;
    const first = at * 4 + cellsByte;
    const place = enters ? gap : source;
    const step = isVertical ? 1 : width;
    const end = isVertical ? (line + 1) * width : cells;
    let conflicts = 0;
    for (let cell = isVertical ? line * width : line; cell < end; cell += step) {
      const other = bytes[first + cell];
      if (homeLines[other] === line && other !== tile && other < tile !== cell < place) conflicts++;
    }
    return change + (enters ? conflicts : -conflicts) * (isVertical ? this.rowConflicts : this.columnConflicts)[line];
  }
}
