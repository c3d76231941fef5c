import type { Tiles } from '../rules/geometry.ts';
import type { Guide, Pool } from './guide.ts';
import { distanceChange, distanceOf, type Partition, slideMember, stateOf } from './patterns.ts';

// The notes: the two sums, then each pattern's state on the board and in the mirror.
const SUM = 0;
const MIRROR_SUM = 1;
const FIRST_STATE = 2;

/** Which member of its pattern a tile is, and which word of the notes has that pattern's state. */
interface Membership {
  member: number;
  word: number;
  /** The same for the tile that it becomes in the mirror. */
  mirrorMember: number;
  mirrorWord: number;
}

/** The mirror stands on the diagonal from the top left. */
const mirrorCell = (size: number, cell: number): number => (cell % size) * size + Math.floor(cell / size);
const mirrorTile = (size: number, tile: number): number => (tile === 0 ? 0 : mirrorCell(size, tile - 1) + 1);

function membershipOf({ size, patterns }: Partition, tile: number): Membership {
  const image = mirrorTile(size, tile);
  const [own, mirrored] = [tile, image].map((each) => patterns.findIndex(({ members }) => members.includes(each)));
  return {
    member: patterns[own].members.indexOf(tile),
    word: FIRST_STATE + 2 * own,
    mirrorMember: patterns[mirrored].members.indexOf(image),
    mirrorWord: FIRST_STATE + 2 * mirrored + 1,
  };
}

/** `Math.max` without a branch to mispredict: the shift gives all ones for a negative difference, else none. */
const larger = (first: number, second: number): number => first - ((first - second) & ((first - second) >> 31));

/** A lower bound: the larger of the patterns' sums for the board and for its mirror image, which is as hard. */
export class PatternGuide implements Guide {
  readonly noteWords: number;
  /** The two sums of the position last scored. */
  sum = 0;
  mirrorSum = 0;
  private readonly partition: Partition;
  /** From tile 1. */
  private readonly memberships: Membership[];
  // The rest of the last `peek`, for `commit`.
  private tile = 0;
  private state = 0;
  private mirrorState = 0;

  constructor(partition: Partition) {
    this.partition = partition;
    this.noteWords = FIRST_STATE + 2 * partition.patterns.length;
    this.memberships = Array.from({ length: partition.size ** 2 - 1 }, (_, home) => membershipOf(partition, home + 1));
  }

  start(tiles: Tiles, words: Int32Array): number {
    const { partition } = this;
    const { size, patterns } = partition;
    const mirrored = tiles.map((_, cell) => mirrorTile(size, tiles[mirrorCell(size, cell)]));
    patterns.forEach((pattern, index) => {
      const word = FIRST_STATE + 2 * index;
      words[word] = stateOf(partition, pattern, tiles);
      words[word + 1] = stateOf(partition, pattern, mirrored);
      words[SUM] += distanceOf(partition, pattern, words[word]);
      words[MIRROR_SUM] += distanceOf(partition, pattern, words[word + 1]);
    });
    this.sum = words[SUM];
    this.mirrorSum = words[MIRROR_SUM];
    return larger(this.sum, this.mirrorSum);
  }

  // Both look-ups are always made: with no branch between them, their cache misses overlap.
  peek({ words }: Pool, at: number, tile: number, _source: number, _gap: number, direction: number): number {
    const { partition } = this;
    const { member, word, mirrorMember, mirrorWord } = this.memberships[tile - 1];
    const before = words[at + word];
    const mirrorBefore = words[at + mirrorWord];
    const mirrorDirection = direction ^ 2;
    const state = slideMember(partition, before, member, direction);
    const mirrorState = slideMember(partition, mirrorBefore, mirrorMember, mirrorDirection);
    const sum = words[at + SUM] + distanceChange(before, state);
    const mirrorSum = words[at + MIRROR_SUM] + distanceChange(mirrorBefore, mirrorState);
    this.tile = tile;
    this.state = state;
    this.mirrorState = mirrorState;
    this.sum = sum;
    this.mirrorSum = mirrorSum;
    return larger(sum, mirrorSum);
  }

  commit(words: Int32Array, at: number): void {
    const { word, mirrorWord } = this.memberships[this.tile - 1];
    words[at + SUM] = this.sum;
    words[at + MIRROR_SUM] = this.mirrorSum;
    words[at + word] = this.state;
    words[at + mirrorWord] = this.mirrorState;
  }
}
