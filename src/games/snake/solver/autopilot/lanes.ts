/**
 * The field as one-way streets. Each cell lies on two loops: clockwise round its 2×2 block (side 0), and the other
 * way round a corner between blocks, or along the field's rim (side 1). Each table is indexed by `2 * cell + side`.
 */
export interface Lanes {
  width: number;
  height: number;
  next: Int16Array;
  previous: Int16Array;
  /** A loop is named by its lowest index. */
  loop: Int16Array;
  /** Any two ways between the same cells differ in length by a multiple of this. */
  period: number;
  /** With two odd sides, the last corner is on no lane and stands in for its diagonal neighbour. Otherwise -1. */
  spareCorner: number;
}

export function buildLanes(width: number, height: number): Lanes {
  const cells = width * height;
  const next = new Int16Array(2 * cells);
  const previous = new Int16Array(2 * cells);
  const loop = new Int16Array(2 * cells).fill(-1);
  const spareCorner = cells % 2 ? cells - 1 : -1;
  const evenWidth = width - (width % 2);
  const evenHeight = height - (height % 2);

  /** As offsets from the cell. */
  const exits = (x: number, y: number): [inBlock: number, outOfBlock: number] => {
    const alongRow = y % 2 ? -1 : 1;
    const alongColumn = x % 2 ? width : -width;
    // An odd last row or column is swept in detours of two cells from the blocks beside it.
    if (x === evenWidth) return y === evenHeight ? [0, 0] : y % 2 ? [-1, -1] : [width, width];
    if (y === evenHeight) return x % 2 ? [-1, -1] : [-width, -width];
    const turnsAlongRow = x % 2 === y % 2;
    const [inBlock, outOfBlock] = turnsAlongRow ? [alongRow, alongColumn] : [alongColumn, alongRow];
    const reached = turnsAlongRow ? y + Math.sign(alongColumn) : x + alongRow;
    if (reached < 0 || reached === (turnsAlongRow ? height : width)) return [inBlock, inBlock];
    return [reached === (turnsAlongRow ? evenHeight : evenWidth) ? outOfBlock : inBlock, outOfBlock];
  };

  for (let cell = 0; cell < cells; cell++) {
    exits(cell % width, Math.floor(cell / width)).forEach((offset, side) => {
      next[2 * cell + side] = cell + offset;
      previous[2 * (cell + offset) + side] = cell;
    });
  }
  for (let first = 0; first < 2 * cells; first++) {
    const side = first % 2;
    for (let index = first; loop[index] < 0; index = 2 * next[index] + side) loop[index] = first;
  }
  const period = width === evenWidth && height === evenHeight ? 4 : 2;
  return { width, height, next, previous, loop, period, spareCorner };
}

/** The cell's exit that is not `taken`, or `taken` again where there is only one. */
export const otherExit = ({ next }: Lanes, cell: number, taken: number): number =>
  next[2 * cell] + next[2 * cell + 1] - taken;
