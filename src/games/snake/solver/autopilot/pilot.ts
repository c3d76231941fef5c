import { accept, type Outcome, refuse } from '../../../../core/outcome.ts';
import { FIELD_SIDE } from '../../rules/limits.ts';
import { buildLanes } from './lanes.ts';
import { Search } from './search.ts';
import { Trail } from './trail.ts';

export interface Position {
  width: number;
  height: number;
  /** Head first. A cell is `y * width + x`. */
  body: readonly number[];
  food: number;
}

export type PilotProblem =
  | 'field-size'
  | 'no-body'
  | 'body-off-field'
  | 'body-overlaps'
  | 'body-broken'
  | 'food-off-field'
  | 'food-on-body'
  | 'no-safe-way';

/** Between them they lay the lanes in every way. */
const MIRRORS = [
  { flipsColumns: false, flipsRows: false },
  { flipsColumns: true, flipsRows: false },
  { flipsColumns: false, flipsRows: true },
  { flipsColumns: true, flipsRows: true },
];

/** Plans meals, and owns the scratch memory for the latest size of field. No answer depends on an earlier one. */
export class Pilot {
  private scratch: { trail: Trail; search: Search } | undefined;

  /**
   * The cells that the head enters, up to and including the food's. The body that results is always one that a pilot
   * can play on from, wherever the next food falls, until the field is full.
   */
  planMeal(position: Position): Outcome<number[], PilotProblem> {
    const problem = findProblem(position);
    if (problem) return refuse(problem);
    const { width, height, body, food } = position;
    if (this.scratch?.trail.lanes.width !== width || this.scratch.trail.lanes.height !== height) {
      const trail = new Trail(buildLanes(width, height));
      this.scratch = { trail, search: new Search(trail) };
    }
    const { trail, search } = this.scratch;
    const { spareCorner } = trail.lanes;

    for (const mustBeSafe of [true, false]) {
      for (const { flipsColumns, flipsRows } of MIRRORS) {
        const reflect = (cell: number): number => {
          const x = cell % width;
          const y = (cell - x) / width;
          return (flipsRows ? height - 1 - y : y) * width + (flipsColumns ? width - 1 - x : x);
        };
        const toLane = (cell: number): number => {
          const reflected = reflect(cell);
          return reflected === spareCorner ? reflected - width - 1 : reflected;
        };
        const safe = trail.lay(body.map(toLane));
        if (mustBeSafe && !safe) continue;
        const way = search.plan(toLane(food), safe);
        if (way) return accept([...Array.from(way.subarray(0, -1), reflect), food]);
      }
    }
    return refuse('no-safe-way');
  }
}

function findProblem({ width, height, body, food }: Position): PilotProblem | undefined {
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (![width, height].every((side) => isWithin(side, FIELD_SIDE.least, FIELD_SIDE.most))) return 'field-size';
  if (body.length === 0) return 'no-body';
  const taken = new Uint8Array(width * height);
  for (let index = 0; index < body.length; index++) {
    const cell = body[index];
    if (!isWithin(cell, 0, taken.length - 1)) return 'body-off-field';
    if (taken[cell]) return 'body-overlaps';
    taken[cell] = 1;
    if (index === 0) continue;
    const gap = Math.abs(cell - body[index - 1]);
    const isInSameRow = gap === 1 && Math.max(cell, body[index - 1]) % width !== 0;
    if (gap !== width && !isInSameRow) return 'body-broken';
  }
  if (!isWithin(food, 0, taken.length - 1)) return 'food-off-field';
  return taken[food] ? 'food-on-body' : undefined;
}
