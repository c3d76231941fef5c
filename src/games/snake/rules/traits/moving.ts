import { NOWHERE, neighbour, stepsApart } from '../geometry.ts';
import { isInReach, LATER } from '../reach.ts';
import { holds, type State } from '../state.ts';

/** The snake's steps after a meal for which the beetles walk. Then they rest, so that anyone can catch one. */
export const WALKING_STEPS = 60;
/** The snake's steps for one of a beetle's. */
const PACE = 2;
/** A beetle this near to the head is too frightened to move, so one that was well aimed at is caught. */
const FRIGHT = 2;
/** Straight on, else right, left or back. */
const TURNS = [0, 1, 3, 2];

export const bearingOf = ({ bearings }: State, cell: number): number => bearings[cell] ?? cell % 4;

export const wakeBeetles = (state: State): State => ({ ...state, stir: WALKING_STEPS });

export function walkBeetles(state: State): State {
  const { field, body, stir } = state;
  if (stir === 0) return state;
  if (stir % PACE === 0) return { ...state, stir: stir - 1 };
  const [food, slid] = [[...state.food], [...state.slid]];
  const bearings = Object.fromEntries(slid.map((cell) => [cell, bearingOf(state, cell)]));
  const next = { ...state, food, slid, bearings, stir: stir - 1 };
  const isFree = (cell: number): boolean =>
    cell !== NOWHERE && isInReach(state, cell, LATER) && !body.includes(cell) && !holds(next, cell);
  state.food.forEach((cell, index) => {
    const bearing = bearingOf(state, cell);
    const ways = stepsApart(field, cell, body[0]) > FRIGHT ? TURNS.map((turn) => (bearing + turn) % 4) : [];
    const way = ways.find((heading) => isFree(neighbour(field, cell, heading)));
    if (way !== undefined) {
      food[index] = neighbour(field, cell, way);
      slid.push(food[index]);
    }
    bearings[food[index]] = way ?? bearing;
  });
  return next;
}
