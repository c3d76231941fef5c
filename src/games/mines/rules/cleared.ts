import { regionsOf } from './geometry.ts';
import { OPEN, type State } from './rules.ts';

/** How much of the board's 3BV is done: the openings that are open, and the open numbers that touch none. */
export function clearedBbbv({ board, cells, numbers }: State): number {
  const regions = regionsOf(board);
  const inOpenings = new Set(regions.flat());
  const openings = regions.filter((region) => region.every((cell) => numbers[cell] > 0 || cells[cell] === OPEN));
  const loneNumbers = cells.filter((look, cell) => look === OPEN && !board.mines[cell] && !inOpenings.has(cell));
  return openings.length + loneNumbers.length;
}
