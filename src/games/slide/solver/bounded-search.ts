import type { Job } from '../../../core/job.ts';
import { type Board, shapeOf, WAYS } from '../rules/geometry.ts';
import { sourceTable } from './cells.ts';
import { type Guide, Pool } from './guides/guide.ts';

const NODES_PER_SLICE = 4_000;

/** The positions that searches may still enter. They draw it down. */
export interface Budget {
  nodes: number;
}

export type Finding = { moves: string } | 'none' | 'out of budget';

/** One round of IDA*, on a stack of its own so that it can stop anywhere and go on. */
class DepthFirst {
  finding: Finding | undefined;
  private readonly guide: Guide;
  private readonly bound: number;
  private readonly pool: Pool;
  private readonly sources: Int8Array;
  /** The direction taken at each depth. */
  private readonly path: Uint8Array;
  private depth = 0;

  constructor(board: Board, guide: Guide, bound: number) {
    this.guide = guide;
    this.bound = bound;
    this.pool = new Pool(board, guide, bound + 1);
    this.sources = sourceTable(shapeOf(board));
    this.path = new Uint8Array(bound + 1);
    if (this.pool.startScore > bound) this.finding = 'none';
    if (this.pool.startScore === 0) this.finding = { moves: '' };
  }

  /** Enters up to `allowance` positions, and returns how many it did. */
  advance(allowance: number): number {
    const { pool, guide, sources, path, bound } = this;
    let { depth } = this;
    let entered = 0;
    let direction = 0;
    while (entered < allowance) {
      const at = depth * pool.stride;
      const gap = pool.words[at + pool.gapWord];
      const back = depth > 0 ? path[depth - 1] ^ 1 : -1;
      const limit = bound - depth - 1;
      let score = -1;
      for (; direction < 4; direction++) {
        const source = sources[gap * 4 + direction];
        if (source < 0 || direction === back) continue;
        const tile = pool.tileAt(at, source);
        score = guide.peek(pool, at, tile, source, gap, direction);
        if (score > limit) continue;
        pool.slide(at, at + pool.stride, tile, source, gap);
        guide.commit(pool.words, at + pool.stride);
        break;
      }
      if (direction < 4) {
        path[depth++] = direction;
        direction = 0;
        entered++;
        if (score === 0) {
          this.finding = { moves: Array.from(path.subarray(0, depth), (taken) => WAYS[taken]).join('') };
          break;
        }
      } else if (depth > 0) direction = path[--depth] + 1;
      else {
        this.finding = 'none';
        break;
      }
    }
    this.depth = depth;
    return entered;
  }
}

/** A solution of at most `bound` moves, or the proof that there is none. The guide must never overestimate. */
function* searchWithin(board: Board, guide: Guide, bound: number, budget: Budget): Job<Finding> {
  if (bound < 0) return 'none';
  const search = new DepthFirst(board, guide, bound);
  while (!search.finding) {
    if (budget.nodes <= 0) return 'out of budget';
    budget.nodes -= search.advance(Math.min(budget.nodes, NODES_PER_SLICE));
    yield;
  }
  return search.finding;
}

/** The shortest solution, if it has fewer than `toBeat` moves. */
export function* searchShortest(board: Board, guide: Guide, toBeat: number, budget: Budget): Job<Finding> {
  // All solutions of a position have the parity of its bound.
  for (let bound = new Pool(board, guide, 1).startScore; bound < toBeat; bound += 2) {
    const finding = yield* searchWithin(board, guide, bound, budget);
    if (finding !== 'none') return finding;
  }
  return 'none';
}
