/** Tiles by their numbers: one that should not have moved, and one that should. */
export interface Marks {
  wrong?: number;
  better?: number;
}
