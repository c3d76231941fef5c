import type { Board } from '../../rules/geometry.ts';

/**
 * Scores positions for a search, move by move: lower is nearer, and 0 is the goal. It remembers its last `peek`,
 * so no two running searches may share one.
 */
export interface Guide {
  /** How many words of notes it keeps with each position. */
  readonly noteWords: number;
  /** Writes the notes of a position from `words[0]` on, and returns its score. */
  start(board: Board, words: Int32Array): number;
  /** The score after `tile` slides from `source` into `gap` in the position whose notes start at `at`. */
  peek(pool: Pool, at: number, tile: number, source: number, gap: number, direction: number): number;
  /** Brings the notes of a copy of that position up to date with the move last peeked at. */
  commit(words: Int32Array, at: number): void;
}

/** Positions side by side in one buffer. Each is a guide's notes, the gap's cell, then a byte for each cell. */
export class Pool {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  /** Words from one position to the next. */
  readonly stride: number;
  /** Where a position keeps its gap, in words, and its cells, in bytes. */
  readonly gapWord: number;
  readonly cellsByte: number;
  /** The score of the `board`, which is the first position. */
  readonly startScore: number;

  constructor(board: Board, guide: Guide, capacity: number) {
    const { tiles } = board;
    this.gapWord = guide.noteWords;
    this.cellsByte = (this.gapWord + 1) * 4;
    this.stride = (this.cellsByte + tiles.length + 3) >> 2;
    this.words = new Int32Array(this.stride * capacity);
    this.bytes = new Uint8Array(this.words.buffer);
    this.words[this.gapWord] = tiles.indexOf(0);
    this.bytes.set(tiles, this.cellsByte);
    this.startScore = guide.start(board, this.words);
  }

  tileAt(at: number, cell: number): number {
    return this.bytes[at * 4 + this.cellsByte + cell];
  }

  /** Writes at `child` the position at `parent` with a tile slid into the gap. */
  slide(parent: number, child: number, tile: number, source: number, gap: number): void {
    const { words, bytes, stride } = this;
    for (let word = 0; word < stride; word++) words[child + word] = words[parent + word];
    words[child + this.gapWord] = source;
    bytes[child * 4 + this.cellsByte + gap] = tile;
    bytes[child * 4 + this.cellsByte + source] = 0;
  }
}
