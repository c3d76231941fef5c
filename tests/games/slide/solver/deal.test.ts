import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText, Random } from '../../../../src/core/random.ts';
import {
  applyMoves,
  shapeOf,
  solvedBoard,
  squareShape,
  totalDistance,
} from '../../../../src/games/slide/rules/geometry.ts';
import { shuffledBoard, shuffleMoves } from '../../../../src/games/slide/solver/deal.ts';
import { anyPosition, breadthFirst, shuffledSquare, solvedSquare, square, tilesOf } from '../positions.ts';

test('every solvable 3×3 position that is not too easy is equally likely, and no other comes up', () => {
  const allowed = [...breadthFirst(squareShape(3)).keys()].filter((key) => totalDistance(square(tilesOf(key))) > 9);
  const counts = new Map(allowed.map((key) => [key, 0]));
  const expected = 3;
  const random = new Random(7);
  for (let draw = 0; draw < allowed.length * expected; draw++) {
    const key = shuffledSquare(3, random).tiles.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(allowed.length);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(Math.abs(chiSquare - allowed.length)).toBeLessThan(4 * Math.sqrt(2 * allowed.length));
});

test('at 4×4 each tile, and the gap, is equally likely in each cell', () => {
  const counts = new Array(256).fill(0);
  const random = new Random(8);
  for (let draw = 0; draw < 32_000; draw++) {
    for (const [cell, tile] of shuffledSquare(4, random).tiles.entries()) counts[tile * 16 + cell]++;
  }
  expect(counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(330);
});

test.each([
  [2, 3],
  [3, 2],
  [2, 4],
])('%i×%i shuffles need ten moves or more, and vary', (width, height) => {
  const distances = breadthFirst({ width, height });
  const random = new Random(1);
  const keys = Array.from({ length: 1000 }, () => shuffledBoard({ width, height }, random).tiles.join());
  expect(Math.min(...keys.map((key) => distances.get(key)))).toBeGreaterThanOrEqual(10);
  expect(new Set(keys).size).toBeGreaterThan(150);
});

test('a seed gives the same position in every release', () => {
  const all = [3, 4, 5, 6, 7, 8, 9, 10].flatMap((size) =>
    Array.from({ length: 100 }, (_, seed) => shuffledSquare(size, new Random(seed)).tiles.join()),
  );
  expect(all[101]).toMatchInlineSnapshot(`"7,14,3,1,13,4,5,9,8,11,0,15,10,12,2,6"`);
  expect(hashText(all.join('/'))).toMatchInlineSnapshot(`994215924`);
});

test('the visible shuffle leads from solved to the position by legal moves', () => {
  fc.assert(
    fc.property(anyPosition, (board) => {
      expect(applyMoves(solvedBoard(shapeOf(board)), shuffleMoves(board))).toEqual(board);
    }),
    { numRuns: 1500 },
  );
  expect(shuffleMoves(solvedSquare(5))).toBe('');
});
