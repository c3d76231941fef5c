import type { Setup, Trait } from './setup.ts';

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const HEADINGS = [UP, RIGHT, DOWN, LEFT];
export const HEADING_NAMES = ['up', 'right', 'down', 'left'] as const;
export const ACROSS = [0, 1, 0, -1];
export const DOWNWARD = [-1, 0, 1, 0];

/** Off the field, or no cell at all. Any other cell is `y * width + x`. */
export const NOWHERE = -1;

/** All that never changes in a game. */
export interface Field extends Setup {
  /** All of them, the mode's too. */
  traits: Trait[];
  /** Whether a step over the rim comes back on the other side. */
  wraps: boolean;
  /** Whether the snake waits instead of crashing. */
  waits: boolean;
  /** How many are kept on the field. */
  apples: number;
  /** In pairs: the first two lead to each other, and so on. */
  portals: readonly number[];
}

export const placeOf = ({ width }: Setup, cell: number): [x: number, y: number] => [
  cell % width,
  Math.floor(cell / width),
];

/** Where a step leads. Nothing ever lies on a portal: a step into one ends just beyond its twin. */
export function neighbour(field: Field, cell: number, heading: number): number {
  const { width, height, wraps, portals } = field;
  const x = (cell % width) + ACROSS[heading];
  const y = Math.floor(cell / width) + DOWNWARD[heading];
  if (!wraps && (x < 0 || y < 0 || x === width || y === height)) return NOWHERE;
  const next = ((y + height) % height) * width + ((x + width) % width);
  const portal = portals.indexOf(next);
  return portal < 0 ? next : neighbour(field, portals[portal ^ 1], heading);
}

const knownLinks = new WeakMap<Field, Int16Array>();

/** At `4 * cell + heading`, where that step leads. */
export function linksOf(field: Field): Int16Array {
  const links =
    knownLinks.get(field) ??
    new Int16Array(4 * field.width * field.height).map((_, link) => neighbour(field, link >> 2, link & 3));
  knownLinks.set(field, links);
  return links;
}

/** With nothing in the way, and through no portal. */
export function stepsApart({ width, height, wraps }: Field, one: number, other: number): number {
  const across = Math.abs((one % width) - (other % width));
  const upright = Math.abs(Math.floor(one / width) - Math.floor(other / width));
  return wraps ? Math.min(across, width - across) + Math.min(upright, height - upright) : across + upright;
}

export function headingBetween(field: Field, from: number, to: number): number {
  let heading = LEFT;
  while (heading > UP && neighbour(field, from, heading) !== to) heading--;
  return heading;
}

/** The first cell, and each that the headings lead to. From the rim on they are `NOWHERE`. */
export function cellsAlong(field: Field, from: number, headings: readonly number[]): number[] {
  const cells = [from];
  for (const heading of headings) {
    const latest = cells[cells.length - 1];
    cells.push(latest === NOWHERE ? NOWHERE : neighbour(field, latest, heading));
  }
  return cells;
}

/** As they are said, counting from 1. */
export function rowAndColumn(setup: Setup, cell: number): { row: number; column: number } {
  const [x, y] = placeOf(setup, cell);
  return { row: y + 1, column: x + 1 };
}
