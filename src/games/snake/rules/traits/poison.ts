import { stepsApart } from '../geometry.ts';
import { isCrowded, shuffledCells, withObstacle } from '../placing.ts';
import type { State } from '../state.ts';

const CELLS_PER_TOADSTOOL = 35;

/** A toadstool comes up as near to the newest apple as it can. Where there are many, the oldest wilts. */
export function growToadstool(state: State, seed: number): State {
  if (isCrowded(state)) return state;
  const { field, food, poison } = state;
  const distance = (cell: number): number => stepsApart(field, cell, food[food.length - 1]);
  const cells = shuffledCells(state, seed).sort((one, other) => distance(one) - distance(other));
  const isFull = poison.length >= cells.length / CELLS_PER_TOADSTOOL;
  return withObstacle({ ...state, poison: poison.slice(Number(isFull)) }, 'poison', cells);
}
