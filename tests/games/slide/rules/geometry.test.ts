import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import {
  applyMoves,
  isSolvable,
  isSolved,
  pushMoves,
  reverseMoves,
  solvedBoard,
  totalDistance,
  withoutBacktracking,
} from '../../../../src/games/slide/rules/geometry.ts';
import { anyPosition, breadthFirst, SHAPES, solvedSquare, square, wander } from '../positions.ts';

test('a letter names the way the tile goes', () => {
  const board = square([1, 2, 3, 4, 0, 5, 6, 7, 8]);
  expect(applyMoves(board, 'U').tiles).toEqual([1, 2, 3, 4, 7, 5, 6, 0, 8]);
  expect(applyMoves(board, 'D').tiles).toEqual([1, 0, 3, 4, 2, 5, 6, 7, 8]);
  expect(applyMoves(board, 'L').tiles).toEqual([1, 2, 3, 4, 5, 0, 6, 7, 8]);
  expect(applyMoves(board, 'R').tiles).toEqual([1, 2, 3, 0, 4, 5, 6, 7, 8]);
});

test.each(['U', 'L', 'RRR', 'DDD', 'DL', 'x', 'r'])('%s is illegal on the solved board', (moves) => {
  expect(applyMoves(solvedSquare(3), moves)).toBeUndefined();
});

test('a push reaches along the row or column of the gap only', () => {
  const pushes = Array.from({ length: 9 }, (_, cell) => pushMoves(3, 3, cell));
  expect(pushes).toEqual(['D', '', '', '', 'L', 'LL', 'U', '', '']);
  expect(pushMoves(4, 15, 12)).toBe('RRR');
});

test('solved, and the distance from it', () => {
  expect(isSolved([1, 2, 3, 4, 5, 6, 7, 8, 0])).toBe(true);
  expect(isSolved([0, 1, 2, 3, 4, 5, 6, 7, 8])).toBe(false);
  expect(totalDistance(square([0, 1, 2, 3, 4, 5, 6, 7, 8]))).toBe(12);
});

test.each([
  [2, 3, 360],
  [3, 2, 360],
  [2, 4, 20_160],
  [4, 2, 20_160],
  [3, 3, 181_440],
])('a %i×%i position is solvable exactly where a search reaches it', (width, height, count) => {
  const reachable = breadthFirst({ width, height });
  const random = new Random(1);
  expect(reachable.size).toBe(count);
  for (let round = 0; round < 2000; round++) {
    const tiles = random.shuffle([...solvedBoard({ width, height }).tiles]);
    expect(isSolvable({ width, tiles })).toBe(reachable.has(tiles.join()));
  }
});

test('on every shape, moves keep a position solvable, and a swap of two tiles does not', () => {
  const random = new Random(1);
  expect(SHAPES).toHaveLength(80);
  for (const shape of [...SHAPES, ...SHAPES]) {
    const { board } = wander(solvedBoard(shape), random.below(300), random);
    const swapped = board.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
    expect([isSolvable(board), isSolvable({ ...board, tiles: swapped })]).toEqual([true, false]);
  }
});

test('reversed moves undo, and cancel out', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), (start, seed) => {
      const { board, moves } = wander(start, 40, new Random(seed));
      expect(applyMoves(board, reverseMoves(moves))).toEqual(start);
      expect(withoutBacktracking(moves + reverseMoves(moves.slice(5)))).toBe(moves.slice(0, 5));
    }),
  );
});
