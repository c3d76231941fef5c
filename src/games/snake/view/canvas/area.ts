import type { Field } from '../../rules/geometry.ts';

/** A part of the field, in cells. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far beyond its cell a bulge reaches, or a thing that grows. */
export const SPILL = 0.15;
/** Painting one more area takes about as long as this many more cells. */
const AREA_COST = 3;

/** A cell, with `reach` more on each side. */
export function areaOf({ width }: Field, cell: number, reach: number): Area {
  const x = cell % width;
  const y = (cell - x) / width;
  return { left: x - reach, top: y - reach, right: x + 1 + reach, bottom: y + 1 + reach };
}

/** Whether `areaOf` would overlap an area. */
export function touches({ width }: Field, cell: number, reach: number, area: Area): boolean {
  const x = cell % width;
  const y = (cell - x) / width;
  return x + 1 + reach > area.left && x - reach < area.right && y + 1 + reach > area.top && y - reach < area.bottom;
}

/** The field's cells that an area overlaps. */
export const wholeCells = ({ width, height }: Field, { left, top, right, bottom }: Area): Area => ({
  left: Math.max(0, Math.floor(left)),
  top: Math.max(0, Math.floor(top)),
  right: Math.min(width, Math.ceil(right)),
  bottom: Math.min(height, Math.ceil(bottom)),
});

const cellsIn = ({ left, top, right, bottom }: Area): number => (right - left) * (bottom - top);

/** One area around both, unless that would take longer to paint. */
function join(one: Area, other: Area): Area | undefined {
  const both = {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
  return cellsIn(both) <= cellsIn(one) + cellsIn(other) + AREA_COST ? both : undefined;
}

export function merge(areas: readonly Area[]): Area[] {
  const merged: Area[] = [];
  for (let area of areas) {
    for (let index = merged.length - 1; index >= 0; index--) {
      const both = join(area, merged[index]);
      if (!both) continue;
      area = both;
      merged.splice(index, 1);
    }
    merged.push(area);
  }
  return merged;
}
