import { oppositeCell } from '../rules/duel/seats.ts';
import { HEADINGS, NOWHERE, placeOf } from '../rules/geometry.ts';
import { type Setup, sizeOf } from '../rules/setup.ts';
import { eachThing, type Snake, type State } from '../rules/state.ts';
import { bearingOf } from '../rules/traits/moving.ts';
import type { Marks } from './marks.ts';

// A wide room shows a level's field a quarter turn anticlockwise. Only the picture and the steering turn: the run is
// the same on every screen, and so are its record, its ghost and its replay. A duel turns the other way, which puts
// the first seat on the left, where its keys are.

export const isLandscape = (): boolean => matchMedia('(orientation: landscape)').matches;

export const canTurn = (setup: Setup): boolean => sizeOf(setup) !== undefined && !setup.isUpright;

const turnedHeading = ({ opponent }: Setup, heading: number): number =>
  (heading + (opponent ? 1 : 3)) % HEADINGS.length;

/** The rules' heading for one that is seen on a turned field. */
export const uprightHeading = (setup: Setup, seen: number): number => turnedHeading(setup, seen) ^ 2;

export function turnedCell(setup: Setup, cell: number): number {
  if (cell === NOWHERE) return cell;
  const [x, y] = placeOf(setup, setup.opponent ? oppositeCell(setup, cell) : cell);
  return (setup.width - 1 - x) * setup.height + y;
}

function turnedSnake(setup: Setup, snake: Snake): Snake {
  return {
    ...snake,
    body: snake.body.map((cell) => turnedCell(setup, cell)),
    heading: turnedHeading(setup, snake.heading),
    turns: snake.turns.map((turn) => turnedHeading(setup, turn)),
    vacated: turnedCell(setup, snake.vacated),
  };
}

/** The same moment on the turned field. Painting that, rather than turning the canvas, keeps apples and shadows upright. */
export function turnedState(state: State): State {
  const { field, duel, food, slid, sprung } = state;
  const turn = (cell: number): number => turnedCell(field, cell);
  return {
    ...state,
    ...turnedSnake(field, state),
    field: { ...field, width: field.height, height: field.width, portals: field.portals.map(turn) },
    duel: duel && { ...duel, second: turnedSnake(field, duel.second) },
    ...eachThing((thing) => state[thing].map(turn)),
    bearings: Object.fromEntries(
      [...food, ...slid].map((cell) => [turn(cell), turnedHeading(field, bearingOf(state, cell))]),
    ),
    slid: slid.map(turn),
    sprung: sprung.map(turn),
  };
}

export function turnedMarks(setup: Setup, { cell, way, cross }: Marks): Marks {
  const turn = (marked?: number): number | undefined => (marked === undefined ? marked : turnedCell(setup, marked));
  return {
    cell: turn(cell),
    way: way && {
      from: turnedCell(setup, way.from),
      headings: way.headings.map((heading) => turnedHeading(setup, heading)),
    },
    cross: turn(cross),
  };
}
