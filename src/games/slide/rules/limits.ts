export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
/** A 2×2 board can only be turned round. */
export const FEWEST_CELLS = 6;
