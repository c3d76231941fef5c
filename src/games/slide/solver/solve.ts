import type { Job } from '../../../core/job.ts';
import { isSolvable, sizeOf, type Tiles } from '../rules/geometry.ts';
import { searchShortest } from './bounded-search.ts';
import { solveByBeam } from './by-beam.ts';
import { solveByHand } from './by-hand.ts';
import { DistanceGuide } from './distance-guide.ts';
import type { Guide } from './guide.ts';
import { PatternGuide } from './pattern-guide.ts';
import type { PatternStore } from './pattern-store.ts';
import type { Plan } from './plan.ts';

/** Enough to find a solution of a dozen moves or more at any size, before the first plan is shown. */
const GLANCE_NODES = 5_000;
const FIRST_WIDTH = 100;
const QUICK_WIDTH = 200;

/** By size: the nodes of the search for a proof, and the width of the last beam. */
const BUDGETS: Record<number, { proofNodes: number; width: number }> = {
  4: { proofNodes: 25_000_000, width: 20_000 },
  5: { proofNodes: 300_000, width: 8_000 },
  6: { proofNodes: 300_000, width: 10_000 },
  7: { proofNodes: 300_000, width: 7_000 },
  8: { proofNodes: 300_000, width: 5_000 },
  9: { proofNodes: 300_000, width: 3_500 },
  10: { proofNodes: 300_000, width: 2_500 },
};

/**
 * Solves a solvable position of any size. Each plan that it yields is shorter than the one before, and the first
 * needs no tables. The result is as short as the last of them, or shorter.
 */
export function* solve(store: PatternStore, tiles: Tiles): Job<Plan, Plan> {
  if (!isSolvable(tiles)) throw new RangeError('The position cannot be solved.');
  const size = sizeOf(tiles);
  let best = solveByHand(tiles);

  function* prove(guide: Guide, nodes: number): Job<boolean> {
    const finding = yield* searchShortest(tiles, guide, best.length, { nodes });
    if (typeof finding === 'object') best = finding.moves;
    return finding !== 'out of budget';
  }
  function* improve(search: Job<string>): Job<void, Plan> {
    const moves = yield* search;
    if (moves.length >= best.length) return;
    best = moves;
    yield { moves, optimal: false };
  }

  if (yield* prove(new DistanceGuide(), GLANCE_NODES)) return { moves: best, optimal: true };
  yield { moves: best, optimal: false };
  if (size === 3) {
    const optimal = yield* prove(new DistanceGuide(), Number.POSITIVE_INFINITY);
    return { moves: best, optimal };
  }
  yield* improve(solveByBeam(tiles, FIRST_WIDTH));

  const { proofNodes, width } = BUDGETS[size];
  const partition = yield* store.partitionFor(Math.min(size, 5));
  // Where this beam finds a shortest solution, the proof is spared its last and longest round.
  yield* improve(solveByBeam(tiles, QUICK_WIDTH, partition));
  const optimal = yield* prove(size > 5 ? new DistanceGuide() : new PatternGuide(partition), proofNodes);
  if (!optimal) yield* improve(solveByBeam(tiles, width, partition));
  return { moves: best, optimal };
}
