import { quickJob } from '../../../core/job.ts';
import type { Tiles } from '../rules/geometry.ts';
import { shuffleMoves } from './deal.ts';
import { review } from './review.ts';
import { solve } from './solve.ts';

export const jobs = {
  solve,
  shuffle: quickJob(shuffleMoves),
  review: ({ tiles, moves }: { tiles: Tiles; moves: string }) => review(tiles, moves),
};
