import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { hasLookAlikes, PATCHES } from '../../../../../src/games/slide/view/pictures/likeness.ts';

async function patchesOf(size: number, change = (_) => {}, name = 'forest') {
  const side = size * PATCHES;
  const context = createCanvas(side, side).getContext('2d');
  context.imageSmoothingQuality = 'high';
  const picture = readFileSync(new URL(`../../../../../public/pictures/${name}-small.webp`, import.meta.url));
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
  expect(hasLookAlikes(await patchesOf(size), size)).toBe(false);
  expect(hasLookAlikes(await patchesOf(size, copyTile([1, 0], [last - 1, last])), size)).toBe(true);
  expect(hasLookAlikes(await patchesOf(size, copyTile([1, 0], [last, last])), size)).toBe(false);
});

test.each(['forest', 'harbour', 'balloons', 'reef', 'garden', 'christmas'])(
  '%s needs no numbers up to 6×6, as the app assumes',
  async (name) => {
    for (const size of [3, 4, 5, 6]) expect(hasLookAlikes(await patchesOf(size, undefined, name), size)).toBe(false);
  },
);
