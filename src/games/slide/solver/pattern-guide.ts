import type { Tiles } from '../rules/geometry.ts';
import type { Guide, Pool } from './guide.ts';
import { distanceChange, distanceOf, type Partition, slideMember, stateOf } from './patterns.ts';

// The notes: the two sums, then each pattern's state on the board and in the mirror.
const SUM = 0;
const MIRROR_SUM = 1;
const FIRST_STATE = 2;

/** A lower bound: the larger of the patterns' sums for the board and for its mirror image, which is as hard. */
export class PatternGuide implements Guide {
  readonly noteWords: number;
  /** The two sums of the position last scored. */
  sum = 0;
  mirrorSum = 0;
  private readonly partition: Partition;
  private readonly table: Int32Array;
  /** For each tile, four nibbles from the lowest: its member number and its state's word, then both in the mirror. */
  private readonly seats = new Int32Array(32);
  private seat = 0;
  private state = 0;
  private mirrorState = 0;

  constructor(partition: Partition) {
    this.partition = partition;
    this.table = partition.table;
    this.noteWords = FIRST_STATE + 2 * partition.patterns.length;
  }

  start(tiles: Tiles, words: Int32Array): number {
    const { size, patterns } = this.partition;
    const mirrorCell = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
    const mirrorTile = (tile: number): number => tile && mirrorCell(tile - 1) + 1;
    const mirrored = tiles.map((_, cell) => mirrorTile(tiles[mirrorCell(cell)]));
    patterns.forEach((pattern, index) => {
      const word = FIRST_STATE + 2 * index;
      pattern.members.forEach((tile, member) => {
        this.seats[tile] |= (word << 4) | member;
        this.seats[mirrorTile(tile)] |= (((word + MIRROR_SUM) << 4) | member) << 8;
      });
      for (const side of [SUM, MIRROR_SUM]) {
        words[word + side] = stateOf(this.partition, pattern, side === SUM ? tiles : mirrored);
        words[side] += distanceOf(this.table, pattern, words[word + side]);
      }
    });
    this.sum = words[SUM];
    this.mirrorSum = words[MIRROR_SUM];
    return Math.max(this.sum, this.mirrorSum);
  }

  // Both look-ups are always made: with no branch between them, their cache misses overlap.
  peek({ words }: Pool, at: number, tile: number, _source: number, _gap: number, direction: number): number {
    const { table } = this;
    const seat = this.seats[tile];
    const before = words[at + ((seat >> 4) & 15)];
    const mirrorBefore = words[at + (seat >> 12)];
    const state = slideMember(table, before, seat & 15, direction);
    const mirrorState = slideMember(table, mirrorBefore, (seat >> 8) & 15, direction ^ 2);
    const sum = words[at + SUM] + distanceChange(before, state);
    const mirrorSum = words[at + MIRROR_SUM] + distanceChange(mirrorBefore, mirrorState);
    this.seat = seat;
    this.state = state;
    this.mirrorState = mirrorState;
    this.sum = sum;
    this.mirrorSum = mirrorSum;
    // The larger one, without a branch to mispredict.
    return sum - ((sum - mirrorSum) & ((sum - mirrorSum) >> 31));
  }

  commit(words: Int32Array, at: number): void {
    words[at + SUM] = this.sum;
    words[at + MIRROR_SUM] = this.mirrorSum;
    words[at + ((this.seat >> 4) & 15)] = this.state;
    words[at + (this.seat >> 12)] = this.mirrorState;
  }
}
