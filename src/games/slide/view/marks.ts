/** Tiles are given by their numbers. A marked tile shows its number on any picture, so a sentence may name it. */
export interface Marks {
  /** What a sentence is about, each with the cell that it is to reach. */
  aims?: readonly { tile: number; cell: number }[];
  /** What the sentence names besides. */
  named?: readonly number[];
  finished?: readonly number[];
  /** What should have stayed where it was. */
  wrong?: readonly number[];
  /** What only has to be got out of the way. */
  spare?: readonly number[];
  /** The next move, whose tile gets `data-hinted`. */
  next?: string;
  /** An arrow like that of `next`, which is no hint. */
  arrow?: { tile: number; way: string };
  /** The cells that the gap is to pass, from its own. */
  gapWay?: readonly number[];
}
