import { hashText, Random } from '../../../../core/random.ts';
import { takenCells } from '../placing.ts';
import type { Duel, State } from '../state.ts';
import { oppositeCell } from './seats.ts';

/**
 * A new apple for each of these seats, while there is room. A round's nth meal has one series of cells for both seats,
 * which each reads from its own end of the field. A cell that both would get goes to neither.
 */
export function applesFor(state: State, { second, rounds }: Duel, seats: readonly number[]): number[] {
  const { field } = state;
  const taken = takenCells(state);
  for (const cell of second.body) taken[cell] = 1;
  const firstFree = (seat: number): number => {
    const random = new Random(hashText(`${field.seed} ${rounds.length} ${[state, second][seat].score}`));
    for (;;) {
      const drawn = random.below(taken.length);
      const cell = seat === 0 ? drawn : oppositeCell(field, drawn);
      if (!taken[cell]) return cell;
    }
  };
  while (taken.includes(0)) {
    const apples = seats.map(firstFree);
    if (apples.length < 2 || apples[0] !== apples[1]) return apples;
    taken[apples[0]] = 1;
  }
  return [];
}
