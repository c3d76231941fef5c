import type { Tiles } from './position.ts';
import { review } from './solver/review.ts';
import { solve } from './solver/solve.ts';

export const jobs = { solve, review: ({ tiles, moves }: { tiles: Tiles; moves: string }) => review(tiles, moves) };
