import { HEADINGS, NOWHERE, placeOf } from '../rules/geometry.ts';
import { type Setup, sizeOf } from '../rules/setup.ts';
import { eachThing, type State } from '../rules/state.ts';
import { bearingOf } from '../rules/traits/moving.ts';
import type { Marks } from './marks.ts';

// A wide room shows a level's field a quarter turn anticlockwise. Only the picture and the steering turn: the run is
// the same on every screen, and so are its record, its ghost and its replay.

export const canTurn = (setup: Setup): boolean => sizeOf(setup) !== undefined && !setup.isUpright;

const turnedHeading = (heading: number): number => (heading + 3) % HEADINGS.length;

/** The rules' heading for one that is seen on a turned field. */
export const uprightHeading = (seen: number): number => (seen + 1) % HEADINGS.length;

export function turnedCell(setup: Setup, cell: number): number {
  if (cell === NOWHERE) return cell;
  const [x, y] = placeOf(setup, cell);
  return (setup.width - 1 - x) * setup.height + y;
}

/** The same moment on the turned field. Painting that, rather than turning the canvas, keeps apples and shadows upright. */
export function turnedState(state: State): State {
  const { field, body, heading, turns, vacated, food, slid, sprung } = state;
  const turn = (cell: number): number => turnedCell(field, cell);
  return {
    ...state,
    field: { ...field, width: field.height, height: field.width, portals: field.portals.map(turn) },
    body: body.map(turn),
    heading: turnedHeading(heading),
    turns: turns.map(turnedHeading),
    vacated: turn(vacated),
    ...eachThing((thing) => state[thing].map(turn)),
    bearings: Object.fromEntries([...food, ...slid].map((cell) => [turn(cell), turnedHeading(bearingOf(state, cell))])),
    slid: slid.map(turn),
    sprung: sprung.map(turn),
  };
}

export function turnedMarks(setup: Setup, { cell, way, cross }: Marks): Marks {
  const turn = (marked?: number): number | undefined => (marked === undefined ? marked : turnedCell(setup, marked));
  return {
    cell: turn(cell),
    way: way && { from: turnedCell(setup, way.from), headings: way.headings.map(turnedHeading) },
    cross: turn(cross),
  };
}
