/** Up to so many cells, the shortest solution is found at once and without tables. */
export const INSTANT_CELLS = 9;

/** A solution. `optimal` is true only where it is proven that none is shorter. */
export interface Plan {
  moves: string;
  optimal: boolean;
}
