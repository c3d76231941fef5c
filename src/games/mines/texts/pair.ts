/** The two numbers of a comparison, as a sentence needs them. */
export interface Pair {
  first: number;
  second: number;
  /** What the first still needs, and whether it has some mines already. */
  needs: number;
  hasSome: boolean;
  /** How many of those lie in the shared cells, and how many outside them. */
  inside: number;
  outside: number;
}
