import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { hasLookAlikes, PATCHES } from '../../../../src/games/slide/pictures/likeness.ts';

async function forestPatches(size: number, change = (_) => {}) {
  const side = size * PATCHES;
  const context = createCanvas(side, side).getContext('2d');
  context.imageSmoothingQuality = 'high';
  const picture = readFileSync(new URL('../../../../public/pictures/forest-small.webp', import.meta.url));
  context.drawImage(await loadImage(picture), 0, 0, side, side);
  change(context);
  return context.getImageData(0, 0, side, side).data;
}

const copyTile = (from, to) => (context) =>
  context.putImageData(
    context.getImageData(from[0] * PATCHES, from[1] * PATCHES, PATCHES, PATCHES),
    to[0] * PATCHES,
    to[1] * PATCHES,
  );

test.each([3, 4, 6])('at size %i, one repeated tile is found, unless it is the one left out', async (size) => {
  const last = size - 1;
  expect(hasLookAlikes(await forestPatches(size), size)).toBe(false);
  expect(hasLookAlikes(await forestPatches(size, copyTile([1, 0], [last - 1, last])), size)).toBe(true);
  expect(hasLookAlikes(await forestPatches(size, copyTile([1, 0], [last, last])), size)).toBe(false);
});
