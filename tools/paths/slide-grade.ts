import { finishJob } from '../../src/core/job.ts';
import { type Board, totalDistance } from '../../src/games/slide/rules/geometry.ts';
import type { Terms } from '../../src/games/slide/rules/setup.ts';
import { isAtGoal } from '../../src/games/slide/rules/setup.ts';
import { PatternStore } from '../../src/games/slide/solver/guides/pattern-store.ts';
import { stepsUntil, wayToGoal } from '../../src/games/slide/solver/method/method.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';

const store = new PatternStore();

export function shortestWay({ width, tiles }: Board): string {
  const { moves, optimal } = finishJob(solve(store, { width, tiles }));
  if (!optimal) throw new Error(`No shortest way is proven for ${tiles}.`);
  return moves;
}

/** The way that a stage's par is set by: the shortest within a limit, and otherwise the method's. */
export const wayOf = (board: Board & Terms): string => (board.limit ? shortestWay(board) : wayToGoal(board));

/** The method's steps, such as `place:1 park:2`. */
export const aimsOf = (board: Board & Terms): string =>
  Array.from(
    stepsUntil(board, ({ tiles }) => isAtGoal({ tiles, goal: board.goal })),
    ({ aim, tiles }) => `${aim}:${tiles[0]}`,
  ).join(' ');

/** How many of a shortest way's moves take a tile further from home. */
export const stepsAside = (board: Board, moves: number): number => (moves - totalDistance(board)) / 2;
