import { fieldOf } from '../rules/geometry.ts';
import { FLAG, OPEN, type State } from '../rules/rules.ts';
import { NO_NUMBER, type Position } from './position.ts';

/** All that a solver may know: what the player sees, before any fatal dig. */
export interface Sight {
  position: Position;
  flags: number[];
}

export function sightOf({ setup, cells, numbers, fatal }: State): Sight {
  const seen = new Int8Array(cells.length);
  const flags: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    seen[cell] = cells[cell] === OPEN ? numbers[cell] : NO_NUMBER;
    if (cells[cell] === FLAG) flags.push(cell);
  }
  for (const cell of fatal) seen[cell] = NO_NUMBER;
  return { position: { ...fieldOf(setup), mineCount: setup.mineCount, cells: seen }, flags };
}
