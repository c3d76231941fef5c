import { HEADINGS, NOWHERE, neighbour } from '../geometry.ts';
import { isCrowded, shuffledCells, withIsland, withObstacle } from '../placing.ts';
import { holds, type State, without } from '../state.ts';

const CELLS_PER_CRATE = 60;
/** The meals that an apple is worth when a crate is pushed onto it. */
export const PRESSED_MEALS = 2;

export function canPush(state: State, crate: number, heading: number): boolean {
  const beyond = neighbour(state.field, crate, heading);
  const isTaken = state.body.includes(beyond) || holds(state, beyond, ['walls', 'gates', 'crates', 'keys']);
  return beyond !== NOWHERE && !isTaken;
}

/** The crate slides on and squashes a toadstool. On an apple it bursts, and the snake gets the juice. */
export function pushCrate(state: State, crate: number, heading: number): State {
  const { field, food, poison, score, bearings } = state;
  const beyond = neighbour(field, crate, heading);
  const crates = without(state.crates, crate);
  if (food.includes(beyond)) return { ...state, crates, food: without(food, beyond), score: score + PRESSED_MEALS };
  return {
    ...state,
    crates: [...crates, beyond],
    poison: without(poison, beyond),
    bearings: { ...bearings, [beyond]: heading },
    slid: [beyond],
  };
}

/** At the edge, from which it can never come back, or in a corner. */
function isStranded({ field, walls }: State, crate: number): boolean {
  const around = HEADINGS.map((heading) => neighbour(field, crate, heading));
  const isCornered = around.some((cell, heading) => walls.includes(cell) && walls.includes(around[(heading + 1) % 4]));
  return around.includes(NOWHERE) || isCornered;
}

/** Takes away the crates that are of no more use, and makes up their number. */
export function deliverCrates(state: State, seed: number): State {
  if (isCrowded(state)) return state;
  const cells = shuffledCells(state, seed);
  let next: State = { ...state, crates: state.crates.filter((crate) => !isStranded(state, crate)) };
  for (let count = next.crates.length; count < cells.length / CELLS_PER_CRATE; count++) {
    const inTheOpen = withIsland(next, 'crates', cells);
    // A maze may have no room for that.
    next =
      inTheOpen === next
        ? withObstacle(
            next,
            'crates',
            cells.filter((cell) => !isStranded(state, cell)),
          )
        : inTheOpen;
  }
  return next;
}
