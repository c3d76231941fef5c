import { quickJob } from '../../../core/job.ts';
import type { Board } from '../rules/geometry.ts';
import { shuffleMoves } from './deal.ts';
import { PatternStore } from './pattern-store.ts';
import { solve } from './solve.ts';

/** The engine's own. */
const store = new PatternStore();

export const jobs = {
  solve: (board: Board) => solve(store, board),
  shuffle: quickJob(shuffleMoves),
};
