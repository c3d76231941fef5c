import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backgroundOf, partFor, sliceOf } from '../../../../../src/games/slide/view/pictures/crop.ts';
import { SHAPES } from '../../positions.ts';

const share = (least: number) => fc.integer({ min: least, max: 100 }).map((percent) => percent / 100);
const side = fc.integer({ min: 50, max: 2000 });
const framings = fc
  .tuple(side, side, share(10), share(10), share(0), share(0))
  .map(([width, height, across, down, x, y]) => ({
    width,
    height,
    crop: { x: x * (1 - across) * width, y: y * (1 - down) * height, width: across * width, height: down * height },
  }));

test('on any shape a picture is never stretched or overrun, and the crop stays whole unless the picture ends', () => {
  fc.assert(
    fc.property(framings, fc.constantFrom(...SHAPES), (framing, shape) => {
      const part = partFor(framing, shape);
      expect((part.width * framing.width) / (part.height * framing.height)).toBeCloseTo(shape.width / shape.height);
      expect(Math.min(part.x, part.y, 1 - part.x - part.width, 1 - part.y - part.height)).toBeGreaterThan(-1e-9);
      if (Math.max(part.width, part.height) > 1 - 1e-9) return;
      for (const [start, length] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        const before = framing.crop[start] - part[start] * framing[length];
        const after = part[length] * framing[length] - before - framing.crop[length];
        expect(Math.min(before, after)).toBeGreaterThan(-1e-6);
      }
    }),
    { numRuns: 1000 },
  );
});

test('a portrait that was cropped on a square board is whole on an upright one', () => {
  const framing = { width: 300, height: 400, crop: { x: 0, y: 20, width: 300, height: 300 } };
  expect(partFor(framing, { width: 3, height: 4 })).toEqual({ x: 0, y: 0, width: 1, height: 1 });
});

test('a tile is a slice by its background’s position', () => {
  expect(backgroundOf(sliceOf({ x: 0, y: 0, width: 1, height: 1 }, { width: 3, height: 5 }, 10))).toEqual({
    'background-size': '300% 500%',
    'background-position': '50% 75%',
  });
});
