import type { Setup } from '../board.ts';

export const COVERED = -1;

/** All that a player sees, flags aside: each cell's number or `COVERED`, row by row, and the board's mine count. */
export interface Position extends Setup {
  cells: ArrayLike<number>;
}

/** The steps of deduction, simplest first: one number, two compared, a longer chain, the count of mines left. */
export const STEP_KINDS = ['one', 'two', 'chain', 'count'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export function impossiblePosition(): Error {
  return new Error('No minefield fits these numbers and this mine count.');
}
