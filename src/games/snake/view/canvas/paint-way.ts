import { ACROSS, cellsAlong, DOWNWARD, type Field, neighbour, placeOf } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import type { Marks } from '../marks.ts';
import type { Brush } from './brush.ts';

// In cells.
const LINE = 0.17;
const HALO = 0.14;
const CROSS = 0.22;
/** The line starts at the snake's nose. */
const NOSE = 0.42;
/** A long way has a small arrowhead every so many steps. */
const ARROW_GAP = 3;
/** How much of the field shows through the tail that a way waits for. */
const PALENESS = 0.62;
/** The arrowhead would hide a shorter pale end. */
const LEAST_PALE = 3;

export interface WayColours {
  way: string;
  cross: string;
  /** The field's own colour at a cell. */
  groundAt(x: number, y: number): string;
}

function wayPath({ field, food }: State, { from, headings }: NonNullable<Marks['way']>): string {
  let path = '';
  let cell = from;
  headings.forEach((heading, index) => {
    const point = (on: number, ahead: number, aside = 0): string => {
      const [x, y] = placeOf(field, on);
      const [across, downward] = [ACROSS[heading], DOWNWARD[heading]];
      return `${x + 0.5 + across * ahead - downward * aside} ${y + 0.5 + downward * ahead + across * aside}`;
    };
    const arrowhead = (on: number, tip: number, size: number): string =>
      `M${point(on, tip - size, size)}L${point(on, tip)}L${point(on, tip - size, -size)}`;
    const next = neighbour(field, cell, heading);
    const isLast = index === headings.length - 1;
    // The last arrowhead stops short of the food, which it would hide.
    const tip = food.includes(next) ? -0.3 : 0.25;
    // A step is drawn in two halves, which part at the rim and at a portal.
    path += `M${point(cell, index === 0 ? NOSE : 0)}L${point(cell, 0.5)}M${point(next, -0.5)}L${point(next, isLast ? tip : 0)}`;
    const isLeap = point(cell, 0.5) !== point(next, -0.5);
    if (isLeap) path += arrowhead(cell, 0.45, 0.2);
    if (isLast) path += arrowhead(next, tip, 0.3);
    else if (isLeap) path += arrowhead(next, -0.15, 0.2);
    else if (index % ARROW_GAP === 1 && heading === headings[index - 1] && index < headings.length - 2)
      path += arrowhead(cell, 0.6, 0.2);
    cell = next;
  });
  return path;
}

function crossPath(field: Field, cell: number): string {
  const [x, y] = placeOf(field, cell);
  const side = 2 * CROSS;
  return `M${x + 0.5 - CROSS} ${y + 0.5 - CROSS}l${side} ${side}m0 ${-side}l${-side} ${side}`;
}

/** Pales the end of the body that will have moved on by the time that the way comes to it. */
function paleTail(brush: Brush, { field, body }: State, way: NonNullable<Marks['way']>, colours: WayColours): void {
  const entered = new Set(cellsAlong(field, way.from, way.headings));
  const first = body.findIndex((cell, segment) => segment > 0 && entered.has(cell));
  if (body[0] !== way.from || first < 0) return;
  brush.context.globalAlpha = PALENESS;
  for (const cell of body.subarray(Math.min(first, body.length - Math.min(way.headings.length, LEAST_PALE)))) {
    const [x, y] = placeOf(field, cell);
    brush.dip(colours.groundAt(x, y)).fillRect(x, y, 1, 1);
  }
  brush.context.globalAlpha = 1;
}

export function paintWay(brush: Brush, state: State, { way, cross }: Marks, colours: WayColours): void {
  const stroke = (colour: string, path: string): void => {
    brush.line(colours.groundAt(1, 0), LINE + HALO, path);
    brush.line(colour, LINE, path);
  };
  if (way) {
    paleTail(brush, state, way, colours);
    stroke(colours.way, wayPath(state, way));
  }
  if (cross !== undefined) stroke(colours.cross, crossPath(state.field, cross));
}
