import { allCells, type Field, type GridName, gridOf, isHole, type Size } from '../../rules/geometry.ts';

export interface Point {
  x: number;
  y: number;
}

const TIP = 1 / Math.sqrt(3);
/** The right half of a cell's outline, from the top down and from its middle. The left half is its opposite. */
const CORNERS: Record<GridName, number[][]> = {
  square: [
    [0.5, -0.5],
    [0.5, 0.5],
  ],
  hex: [
    [0, -TIP],
    [0.5, -TIP / 2],
    [0.5, TIP / 2],
  ],
};
/** As in the stylesheet: the room for a carved field's edge. */
const RIM = 0.06;

/** Whether a field is no plain rectangle, so that the tray is cut to its outline. */
export const isCarved = ({ grid, holes }: Field): boolean => grid !== undefined || holes !== undefined;

/** Where a field's cells lie in its picture, in cells from the top left. A turned one has x and y swapped. */
export class Tiling {
  readonly extent: Size;
  private readonly corners: number[][];
  /** The middle of place 0. */
  private readonly origin: Point;

  constructor(
    private readonly field: Field,
    readonly isTurned = false,
  ) {
    const { width, height, grid } = field;
    const { shift, rowHeight } = gridOf(field);
    const half = CORNERS[grid ?? 'square'];
    const rim = isCarved(field) ? RIM : 0;
    this.corners = [...half, ...half.map(([x, y]) => [-x, -y])];
    this.origin = { x: rim + 0.5, y: rim - half[0][1] };
    let overhang = 0;
    for (let y = 1; y < height; y += 2) if (!isHole(field, (y + 1) * width - 1)) overhang = shift;
    const { x, y } = this.turned(
      2 * this.origin.x + width - 1 + overhang,
      2 * this.origin.y + (height - 1) * rowHeight,
    );
    this.extent = { width: x, height: y };
  }

  middleOf(cell: number): Point {
    const { width } = this.field;
    return this.middleAt(cell % width, Math.floor(cell / width));
  }

  /** The cell whose outline holds a point, which is the one with the nearest middle. */
  cellAt(point: Point): number | undefined {
    const { field, origin } = this;
    const { shift, rowHeight } = gridOf(field);
    const own = this.turned(point.x, point.y);
    const above = Math.floor((own.y - origin.y) / rowHeight);
    const [first, second] = [above, above + 1].map((y) => {
      const x = Math.round(own.x - origin.x - shift * (y & 1));
      const middle = this.middleAt(x, y);
      return { x, y, away: Math.hypot(middle.x - point.x, middle.y - point.y) };
    });
    const { x, y } = first.away < second.away ? first : second;
    const isInside = x >= 0 && x < field.width && y >= 0 && y < field.height;
    return isInside && !isHole(field, y * field.width + x) ? y * field.width + x : undefined;
  }

  /** An SVG path of these cells, each shrunk to `scale`. */
  outlineOf(cells: readonly number[] = allCells(this.field), scale = 1): string {
    const corners = this.corners.map(([across, down]) => this.turned(across * scale, down * scale));
    // A ripple asks for many in one dig, and `toFixed` is slow.
    const round = (length: number): number => Math.round(1000 * length) / 1000;
    const outline = (middle: Point): string[] =>
      corners.map(({ x, y }) => `${round(middle.x + x)} ${round(middle.y + y)}`);
    return cells.map((cell) => `M${outline(this.middleOf(cell)).join(' ')}z`).join('');
  }

  private middleAt(x: number, y: number): Point {
    const { shift, rowHeight } = gridOf(this.field);
    return this.turned(this.origin.x + x + shift * (y & 1), this.origin.y + y * rowHeight);
  }

  private turned(x: number, y: number): Point {
    return this.isTurned ? { x: y, y: x } : { x, y };
  }
}
