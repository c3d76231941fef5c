import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import {
  applyMoves,
  isSolvable,
  isSolved,
  pushMoves,
  reverseMoves,
  solvedTiles,
  totalDistance,
  withoutBacktracking,
} from '../../../../src/games/slide/rules/geometry.ts';
import { anyPosition, breadthFirst, wander } from '../positions.ts';

test('a letter names the way the tile goes', () => {
  const tiles = [1, 2, 3, 4, 0, 5, 6, 7, 8];
  expect(applyMoves(tiles, 'U')).toEqual([1, 2, 3, 4, 7, 5, 6, 0, 8]);
  expect(applyMoves(tiles, 'D')).toEqual([1, 0, 3, 4, 2, 5, 6, 7, 8]);
  expect(applyMoves(tiles, 'L')).toEqual([1, 2, 3, 4, 5, 0, 6, 7, 8]);
  expect(applyMoves(tiles, 'R')).toEqual([1, 2, 3, 0, 4, 5, 6, 7, 8]);
});

test.each(['U', 'L', 'RRR', 'DDD', 'DL', 'x', 'r'])('%s is illegal on the solved board', (moves) => {
  expect(applyMoves(solvedTiles(3), moves)).toBeUndefined();
});

test('a push reaches along the row or column of the gap only', () => {
  const pushes = Array.from({ length: 9 }, (_, cell) => pushMoves(3, 3, cell));
  expect(pushes).toEqual(['D', '', '', '', 'L', 'LL', 'U', '', '']);
  expect(pushMoves(4, 15, 12)).toBe('RRR');
});

test('solved, and the distance from it', () => {
  expect(isSolved([1, 2, 3, 4, 5, 6, 7, 8, 0])).toBe(true);
  expect(isSolved([0, 1, 2, 3, 4, 5, 6, 7, 8])).toBe(false);
  expect(totalDistance([0, 1, 2, 3, 4, 5, 6, 7, 8])).toBe(12);
});

test('a 3×3 position is solvable exactly where a search reaches it', () => {
  const reachable = breadthFirst(3);
  const random = new Random(1);
  expect(reachable.size).toBe(181_440);
  for (let round = 0; round < 2000; round++) {
    const tiles = random.shuffle([...solvedTiles(3)]);
    expect(isSolvable(tiles)).toBe(reachable.has(tiles.join()));
  }
});

test('moves keep a position solvable, and a swap of two tiles does not', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 10 }), fc.nat(300), fc.nat(), (size, length, seed) => {
      const { tiles } = wander(solvedTiles(size), length, new Random(seed));
      expect(isSolvable(tiles)).toBe(true);
      expect(isSolvable(tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile)))).toBe(false);
    }),
  );
});

test('reversed moves undo, and cancel out', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), (start, seed) => {
      const { tiles, moves } = wander(start, 40, new Random(seed));
      expect(applyMoves(tiles, reverseMoves(moves))).toEqual(start);
      expect(withoutBacktracking(moves + reverseMoves(moves.slice(5)))).toBe(moves.slice(0, 5));
    }),
  );
});
