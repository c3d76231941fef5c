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

test('solves sixteen cells as the shape that it is told', async () => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0, 15, 14];
  const solve = (width, height) => engine.ask({ task: 'slide-solve', width, height, tiles });
  expect(await solve(2, 8)).toMatchObject({ moves: 'U', optimal: true });
  await expect(solve(4, 4)).rejects.toThrow(/unsolvable/);
});

const teach = (request) => engine.ask({ task: 'slide-teach', ...request });

test('teaches in steps, and every tile is done once, also on a solved or an oblong board', async () => {
  expect((await teach({ size: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] })).steps).toEqual([
    {
      moves: 'L',
      text: 'Now slide tiles 4 and 7 into their places, and the column is finished.',
      done: [1, 2, 3, 4, 7],
    },
    { moves: 'L', text: 'Slide the last three tiles round in a circle until they are in place.', done: [5, 6, 8] },
  ]);
  expect((await teach({ width: 2, height: 3, tiles: [1, 2, 3, 4, 5, 0] })).steps).toMatchObject([
    { moves: '', done: [1, 2, 3, 4, 5] },
  ]);
  expect((await teach({ width: 2, height: 3, tiles: [1, 2, 3, 0, 5, 4] })).steps).toMatchObject([{ moves: 'U' }]);
});

test.each([
  [{ width: 3, tiles: [1, 2, 3, 4, 5, 0] }, /both width and height/],
  [{ size: 2, tiles: [1, 2, 3, 0] }, /at least 6 cells/],
  [{ width: 3, height: 2, tiles: [1, 2, 3, 0, 5, 4] }, /unsolvable/],
  [{ width: 11, height: 2, tiles: [] }, /^width/],
])('refuses to teach %j', async (request, cause) => {
  await expect(teach(request)).rejects.toThrow(cause);
});
