import { quickJob } from '../../platform/worker-jobs.ts';
import type { Tiles } from './position.ts';
import { shuffleMoves } from './shuffle.ts';
import { review } from './solver/review.ts';
import { solve } from './solver/solve.ts';

export const jobs = {
  solve,
  shuffle: quickJob(shuffleMoves),
  review: ({ tiles, moves }: { tiles: Tiles; moves: string }) => review(tiles, moves),
};
