// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { partFor } from '../../../../../src/games/slide/view/pictures/crop.ts';
import { hasLookAlikes, PATCHES } from '../../../../../src/games/slide/view/pictures/likeness.ts';
import { BUILT_IN, builtInFraming } from '../../../../../src/games/slide/view/pictures/picture.ts';
import { SHAPES } from '../../positions.ts';

async function patchesOf(shape, change = (_) => {}, name = 'forest') {
  const [width, height] = [shape.width * PATCHES, shape.height * PATCHES];
  const context = createCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  const picture = await loadImage(readFileSync(`public/pictures/${name}-small.webp`));
  const part = partFor(builtInFraming(name), shape);
  const source = [part.x, part.y, part.width, part.height].map((share) => share * picture.width);
  context.drawImage(picture, ...source, 0, 0, width, height);
  change(context);
  return context.getImageData(0, 0, width, height).data;
}

const copyTile = (from, to) => (context) =>
  context.putImageData(
    context.getImageData(from[0] * PATCHES, from[1] * PATCHES, PATCHES, PATCHES),
    to[0] * PATCHES,
    to[1] * PATCHES,
  );

test.each([
  [3, 3],
  [6, 6],
  [3, 5],
  [6, 2],
])('on %i×%i, one repeated tile is found, unless it is the one left out', async (width, height) => {
  const shape = { width, height };
  expect(hasLookAlikes(await patchesOf(shape), shape)).toBe(false);
  expect(hasLookAlikes(await patchesOf(shape, copyTile([1, 0], [width - 2, height - 1])), shape)).toBe(true);
  expect(hasLookAlikes(await patchesOf(shape, copyTile([1, 0], [width - 1, height - 1])), shape)).toBe(false);
});

test.each(BUILT_IN)('%s needs no numbers up to 6×6, as the app assumes', async (name) => {
  for (const shape of SHAPES.filter(({ width, height }) => width <= 6 && height <= 6))
    expect(hasLookAlikes(await patchesOf(shape, undefined, name), shape), JSON.stringify(shape)).toBe(false);
});
