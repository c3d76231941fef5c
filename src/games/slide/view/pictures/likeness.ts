import type { Shape } from '../../rules/geometry.ts';

/** A tile is judged by this many patches a side, about what a glance takes in. */
export const PATCHES = 6;
/** The mean distance in RGB between two tiles' matching patches, below which they are easily confused. */
const LEAST_DIFFERENCE = 20;

/** `pixels` is the picture as RGBA, at one pixel a patch. The last tile is never in play, and does not count. */
export function hasLookAlikes(pixels: ArrayLike<number>, { width, height }: Shape): boolean {
  const cornerOf = (tile: number): number => (Math.floor(tile / width) * width * PATCHES + (tile % width)) * PATCHES;
  const enough = LEAST_DIFFERENCE * PATCHES ** 2;
  for (let tile = 1; tile < width * height - 1; tile++) {
    for (let other = 0; other < tile; other++) {
      let difference = 0;
      for (let patch = 0; patch < PATCHES ** 2 && difference < enough; patch++) {
        const offset = Math.floor(patch / PATCHES) * width * PATCHES + (patch % PATCHES);
        const [here, there] = [4 * (cornerOf(tile) + offset), 4 * (cornerOf(other) + offset)];
        const along = (channel: number): number => pixels[here + channel] - pixels[there + channel];
        difference += Math.hypot(along(0), along(1), along(2));
      }
      if (difference < enough) return true;
    }
  }
  return false;
}
