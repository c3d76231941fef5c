import type { Board } from '../../rules/geometry.ts';
import { mirrorCell, transposed } from '../cells.ts';
import type { Guide, Pool } from './guide.ts';
import { distanceChange, distanceOf, type Partition, slideMember, stateOf, type Tables } from './patterns.ts';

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

function membershipOf({ own, mirror }: Tables, tile: number): Membership {
  const image = mirrorCell(own, tile - 1) + 1;
  const index = own.patterns.findIndex(({ members }) => members.includes(tile));
  const mirrorIndex = mirror.patterns.findIndex(({ members }) => members.includes(image));
  return {
    member: own.patterns[index].members.indexOf(tile),
    word: FIRST_STATE + 2 * index,
    mirrorMember: mirror.patterns[mirrorIndex].members.indexOf(image),
    mirrorWord: FIRST_STATE + 2 * mirrorIndex + 1,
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
  private readonly own: Partition;
  private readonly mirror: Partition;
  /** From tile 1. */
  private readonly memberships: Membership[];
  // The rest of the last `peek`, for `commit`.
  private tile = 0;
  private state = 0;
  private mirrorState = 0;

  constructor(tables: Tables) {
    const { own, mirror } = tables;
    this.own = own;
    this.mirror = mirror;
    this.noteWords = FIRST_STATE + 2 * own.patterns.length;
    this.memberships = Array.from({ length: own.width * own.height - 1 }, (_, home) => membershipOf(tables, home + 1));
  }

  start(board: Board, words: Int32Array): number {
    const { own, mirror } = this;
    const mirrored = transposed(board);
    own.patterns.forEach((pattern, index) => {
      const word = FIRST_STATE + 2 * index;
      const mirrorPattern = mirror.patterns[index];
      words[word] = stateOf(own, pattern, board.tiles);
      words[word + 1] = stateOf(mirror, mirrorPattern, mirrored.tiles);
      words[SUM] += distanceOf(own, pattern, words[word]);
      words[MIRROR_SUM] += distanceOf(mirror, mirrorPattern, words[word + 1]);
    });
    this.sum = words[SUM];
    this.mirrorSum = words[MIRROR_SUM];
    return larger(this.sum, this.mirrorSum);
  }

  // Both look-ups are always made: with no branch between them, their cache misses overlap.
  peek({ words }: Pool, at: number, tile: number, _source: number, _gap: number, direction: number): number {
    const { own, mirror } = this;
    const { member, word, mirrorMember, mirrorWord } = this.memberships[tile - 1];
    const before = words[at + word];
    const mirrorBefore = words[at + mirrorWord];
    const mirrorDirection = direction ^ 2;
    const state = slideMember(own, before, member, direction);
    const mirrorState = slideMember(mirror, mirrorBefore, mirrorMember, mirrorDirection);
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
