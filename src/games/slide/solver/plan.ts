/** A solution. `optimal` is true only where it is proven that none is shorter. */
export interface Plan {
  moves: string;
  optimal: boolean;
}
