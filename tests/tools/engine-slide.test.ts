import { afterAll, expect, test } from 'vitest';
import { startEngine } from '../../tools/engine/client.ts';

const engine = startEngine();
const ask = (size: unknown, tiles: unknown) => engine.ask({ task: 'slide-solve', size, tiles });
afterAll(() => engine.close());

test.each([
  [3, [2, 1, 3, 4, 5, 6, 7, 8, 0], /unsolvable/],
  [3, [1, 1, 3, 4, 5, 6, 7, 8, 0], /1 is repeated and 2 is missing/],
  [3, [1, 2, 3, 4, 5, 6, 7, 8, 9], /9 is not a whole number from 0 to 8/],
  [3, [1, 2, 3, 4, 5, 6, 7, 8, 0.5], /0.5 is not a whole number/],
  [4, [1, 2, 3, 4, 5, 6, 7, 8, 0], /needs 16 numbers, not 9/],
  [11, [], /^size/],
  [3, '123456780', /^tiles/],
])('refuses size %j with tiles %j', async (size, tiles, cause) => {
  await expect(ask(size, tiles)).rejects.toThrow(cause);
});

test('answers with the moves and whether they are proven shortest', async () => {
  expect(await ask(3, [1, 2, 3, 4, 5, 6, 0, 7, 8])).toEqual({ moves: 'LL', optimal: true, ms: expect.any(Number) });
  expect(await ask(3, [1, 2, 3, 4, 5, 6, 7, 8, 0])).toMatchObject({ moves: '', optimal: true });
});
