import { Random } from '../../../../src/core/random.ts';
import { Game } from './reference.ts';

/** A uniform board with about this share of its safe cells open, scattered and without flooding. */
export function scattered(width: number, height: number, mineCount: number, share: number, seed: number) {
  const random = new Random(seed);
  const mines = random.shuffle(Array.from({ length: width * height }, (_, cell) => Number(cell < mineCount)));
  const game = new Game({ width, height, mines });
  mines.forEach((mine, cell) => {
    if (!mine && random.fraction() < share) game.reveal(cell);
  });
  return game;
}

/** Small enough for brute force, in all shapes. */
export function smallGame(seed: number) {
  const random = new Random(seed * 7919);
  const width = random.between(1, 6);
  const height = random.between(2, Math.min(8, Math.floor(20 / width)));
  return scattered(width, height, random.between(1, Math.min(6, width * height - 1)), random.fraction() * 0.7, seed);
}
