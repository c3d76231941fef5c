import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { writePng } from '../../../../src/games/slide/formats/png.ts';

test('pixels come back from their PNG file, less the opacity', () => {
  const { width, height, data } = decode(writePng([1, 2, 3, 255, 250, 0, 9, 128], 1, 2));
  expect([width, height, [...data]]).toEqual([1, 2, [1, 2, 3, 250, 0, 9]]);
});
