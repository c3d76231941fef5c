import type { Job } from '../../../core/job.ts';
import { hashText, Random } from '../../../core/random.ts';
import { type Board, shapeOf, WAYS } from '../rules/geometry.ts';
import { highestBit, sourceTable } from './cells.ts';
import { type Guide, Pool } from './guides/guide.ts';

const POSITIONS_PER_SLICE = 1_000;
/** A search has stalled after this many depths without a better score. */
const PATIENCE = 40;
/** Scores this far above a depth's best, or further, count as equal. */
const SCORE_RANGE = 2048;
const MOST_SEEN = 1 << 18;
const WORST_SCORE = 1 << 29;

/** A hash is the XOR of `tile's key * cell's key` over the tiles. */
const keyRandom = new Random(hashText('beam'));
const KEYS = Int32Array.from({ length: 256 }, () => keyRandom.uint32() | 1);
function placeKey(tile: number, cell: number): number {
  const product = Math.imul(KEYS[tile], KEYS[128 + cell]);
  return product ^ (product >>> 15);
}

/** A step is a move from one of the positions of the depth before, as one number. */
const stepOf = (parent: number, direction: number): number => parent * 4 + direction;
const parentOf = (step: number): number => step >> 2;
const directionOf = (step: number): number => step & 3;

/** Keeps the best `width` positions of each depth. */
class Beam {
  /** For each depth, the step that made each of its positions. */
  readonly stepsByDepth: Int32Array[] = [];
  count = 1;
  bestScore: number;
  bestStep = 0;
  private readonly guide: Guide;
  private readonly width: number;
  /** The pool and `hashes` have two halves, which take turns to hold the parents. */
  private readonly pool: Pool;
  private readonly hashes: Int32Array;
  private half = 0;
  private readonly sources: Int8Array;
  /** Recent hashes. Forgetting or confusing one costs a little quality, never correctness. */
  private readonly seen: Int32Array;
  private readonly steps: Int32Array;
  private readonly scores: Int32Array;
  /** How many candidates have each score, which finds the best `width` without sorting. */
  private readonly scoreCounts = new Int32Array(SCORE_RANGE);
  private candidates = 0;

  constructor(board: Board, guide: Guide, width: number) {
    this.guide = guide;
    this.width = width;
    this.pool = new Pool(board, guide, 2 * width);
    this.bestScore = this.pool.startScore;
    this.hashes = new Int32Array(2 * width).fill(1);
    this.sources = sourceTable(shapeOf(board));
    // A power of two, over 32 and up to 64 times the width.
    this.seen = new Int32Array(Math.min(MOST_SEEN, 64 << highestBit(width)));
    this.steps = new Int32Array(4 * width);
    this.scores = new Int32Array(4 * width);
  }

  /** Scores every move of every position. */
  expand(): void {
    const { pool, guide, sources, steps, scores, half, count } = this;
    const arrivals = this.stepsByDepth.at(-1);
    let candidates = 0;
    let bestScore = WORST_SCORE;
    for (let parent = 0; parent < count; parent++) {
      const at = (half + parent) * pool.stride;
      const gap = pool.words[at + pool.gapWord];
      const back = arrivals ? directionOf(arrivals[parent]) ^ 1 : -1;
      for (let direction = 0; direction < 4; direction++) {
        const source = sources[gap * 4 + direction];
        if (source < 0 || direction === back) continue;
        const score = guide.peek(pool, at, pool.tileAt(at, source), source, gap, direction);
        if (score < bestScore) {
          bestScore = score;
          this.bestStep = stepOf(parent, direction);
        }
        steps[candidates] = stepOf(parent, direction);
        scores[candidates++] = score;
      }
    }
    this.candidates = candidates;
    this.bestScore = bestScore;
  }

  /** Makes the best of the scored moves, which become the next depth. */
  select(): void {
    const { pool, guide, sources, steps, scores, scoreCounts, hashes, seen, half, width, candidates, bestScore } = this;
    scoreCounts.fill(0);
    for (let index = 0; index < candidates; index++) {
      scores[index] = Math.min(scores[index] - bestScore, SCORE_RANGE - 1);
      scoreCounts[scores[index]]++;
    }
    let cutOff = 0;
    let roomAtCutOff = width;
    while (cutOff < SCORE_RANGE && scoreCounts[cutOff] < roomAtCutOff) roomAtCutOff -= scoreCounts[cutOff++];

    const otherHalf = width - half;
    let count = 0;
    for (let index = 0; index < candidates; index++) {
      if (scores[index] > cutOff || (scores[index] === cutOff && roomAtCutOff === 0)) continue;
      const step = steps[index];
      const parent = half + parentOf(step);
      const at = parent * pool.stride;
      const gap = pool.words[at + pool.gapWord];
      const source = sources[gap * 4 + directionOf(step)];
      const tile = pool.tileAt(at, source);
      const hash = hashes[parent] ^ placeKey(tile, source) ^ placeKey(tile, gap);
      if (seen[hash & (seen.length - 1)] === hash) {
        if (scores[index] < cutOff) roomAtCutOff++;
        continue;
      }
      seen[hash & (seen.length - 1)] = hash;
      if (scores[index] === cutOff) roomAtCutOff--;
      const childAt = (otherHalf + count) * pool.stride;
      guide.peek(pool, at, tile, source, gap, directionOf(step));
      pool.slide(at, childAt, tile, source, gap);
      guide.commit(pool.words, childAt);
      hashes[otherHalf + count] = hash;
      steps[count++] = step;
    }
    this.stepsByDepth.push(steps.slice(0, count));
    this.count = count;
    this.half = otherHalf;
  }

  /** The moves that lead to a position of `depth` and then make `lastStep` from it. */
  movesTo(depth: number, lastStep: number): string {
    let moves: string = WAYS[directionOf(lastStep)];
    for (let earlier = depth - 1, step = lastStep; earlier >= 0; earlier--) {
      step = this.stepsByDepth[earlier][parentOf(step)];
      moves = WAYS[directionOf(step)] + moves;
    }
    return moves;
  }
}

/** Moves to the guide's goal or, where the search stalls, to the best position that it saw. */
export function* beamSearch(board: Board, guide: Guide, width: number): Job<string> {
  const beam = new Beam(board, guide, width);
  let best = { score: beam.bestScore, depth: -1, step: 0 };
  let work = 0;
  for (let depth = 0; best.score > 0 && beam.count > 0 && depth - best.depth < PATIENCE; depth++) {
    beam.expand();
    if (beam.bestScore < best.score) best = { score: beam.bestScore, depth, step: beam.bestStep };
    beam.select();
    work += beam.count;
    if (work < POSITIONS_PER_SLICE) continue;
    work = 0;
    yield;
  }
  yield;
  return best.depth < 0 ? '' : beam.movesTo(best.depth, best.step);
}
