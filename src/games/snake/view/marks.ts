/** Cells that a review points out. */
export type Marks = readonly number[];
