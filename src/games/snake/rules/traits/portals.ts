import type { Random } from '../../../../core/random.ts';
import type { Setup } from '../setup.ts';

/** Two pairs in opposite quarters, clear of the rim, of each other and of the row that the snake starts in. */
export function placePortals({ width, height }: Setup, random: Random): number[] {
  return [false, true].flatMap((isMirrored) => {
    const x = random.between(1, (width >> 1) - 2);
    const cell = random.between(1, (height >> 1) - 2) * width + (isMirrored ? width - 1 - x : x);
    return [cell, width * height - 1 - cell];
  });
}
