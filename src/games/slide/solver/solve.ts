import type { Job } from '../../../core/job.ts';
import { type Board, isSolvable, type Shape, shapeOf } from '../rules/geometry.ts';
import { searchShortest } from './bounded-search.ts';
import { solveByBeam, solveWhole } from './by-beam.ts';
import { solveByHand } from './by-hand.ts';
import { insideFringe } from './fringe.ts';
import { DistanceGuide } from './guides/distance-guide.ts';
import type { Guide } from './guides/guide.ts';
import { MOST_TABLE_CELLS } from './guides/pattern-groups.ts';
import { PatternGuide } from './guides/pattern-guide.ts';
import type { PatternStore } from './guides/pattern-store.ts';
import { INSTANT_CELLS, type Plan } from './plan.ts';

/** Enough to find a solution of a dozen moves or more at any size, before the first plan is shown. */
const GLANCE_NODES = 5_000;
const FIRST_WIDTH = 100;
const QUICK_WIDTH = 200;

/** For boards of up to so many cells: the nodes of the search for a proof, and the widths of the last beams. */
const BUDGETS = [
  { cells: 12, proofNodes: Number.POSITIVE_INFINITY, whole: 0, fringe: 0 },
  { cells: 16, proofNodes: 25_000_000, whole: 20_000, fringe: 0 },
  { cells: 25, proofNodes: 300_000, whole: 18_000, fringe: 0 },
  { cells: 36, proofNodes: 300_000, whole: 13_000, fringe: 3_000 },
  { cells: 49, proofNodes: 300_000, whole: 8_000, fringe: 3_000 },
  { cells: 64, proofNodes: 300_000, whole: 7_000, fringe: 3_000 },
  { cells: 81, proofNodes: 300_000, whole: 3_000, fringe: 2_500 },
  { cells: 100, proofNodes: 300_000, whole: 3_000, fringe: 2_200 },
];

/** What is left once enough fringes are peeled off for tables to guide the rest. */
export const coreOf = (shape: Shape): Shape =>
  shape.width * shape.height <= MOST_TABLE_CELLS ? shape : coreOf(insideFringe(shape));

/**
 * Solves a solvable position of any shape. Each plan that it yields is shorter than the one before, and the first
 * needs no tables. The result is as short as the last of them, or shorter.
 */
export function* solve(store: PatternStore, board: Board): Job<Plan, Plan> {
  if (!isSolvable(board)) throw new RangeError('The position cannot be solved.');
  const count = board.tiles.length;
  let best = solveByHand(board);

  function* prove(guide: Guide, nodes: number): Job<boolean> {
    const finding = yield* searchShortest(board, guide, best.length, { nodes });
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
  if (count <= INSTANT_CELLS) {
    const optimal = yield* prove(new DistanceGuide(), Number.POSITIVE_INFINITY);
    return { moves: best, optimal };
  }
  yield* improve(solveByBeam(board, FIRST_WIDTH));

  const { proofNodes, ...widths } = BUDGETS.filter(({ cells }) => count <= cells)[0];
  const tables = yield* store.tablesFor(coreOf(shapeOf(board)));
  // Where this beam finds a shortest solution, the proof is spared its last and longest round.
  yield* improve(solveByBeam(board, QUICK_WIDTH, tables));
  const optimal = yield* prove(count > MOST_TABLE_CELLS ? new DistanceGuide() : new PatternGuide(tables), proofNodes);
  if (!optimal) yield* improve(solveWhole(board, widths, tables));
  return { moves: best, optimal };
}
