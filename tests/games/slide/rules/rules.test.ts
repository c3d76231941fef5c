import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { writeLog } from '../../../../src/core/log.ts';
import { Random } from '../../../../src/core/random.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { applyMoves, isSolvable, pushMoves, solvedTiles } from '../../../../src/games/slide/rules/geometry.ts';
import { movesBetween, pathOf, pushNumber, rules } from '../../../../src/games/slide/rules/rules.ts';
import { shuffledTiles } from '../../../../src/games/slide/solver/deal.ts';

const boards = fc
  .tuple(fc.integer({ min: 3, max: 10 }), fc.nat())
  .map(([size, seed]) => ({ size, tiles: shuffledTiles(size, new Random(seed)) }));

test('any number is refused or slides tiles, and the count is of single tiles', () => {
  fc.assert(
    fc.property(boards, fc.array(fc.oneof(fc.nat(12), fc.nat(45), fc.maxSafeNat())), ({ tiles }, moves) => {
      let state = rules.start({ tiles });
      for (const move of moves) {
        const next = rules.apply(state, move);
        if (!next) continue;
        const moved = next.tiles.filter((tile, cell) => tile && tile !== state.tiles[cell]).length;
        expect(rules.tally(next).moves - rules.tally(state).moves).toBe(moved);
        expect(applyMoves(next.tiles, movesBetween(next, state))).toEqual(state.tiles);
        state = next;
      }
      expect(applyMoves(tiles, pathOf(state))).toEqual(state.tiles);
      expect(isSolvable(state.tiles)).toBe(true);
    }),
  );
});

test('a push from any cell in line with the gap leaves the gap there', () => {
  fc.assert(
    fc.property(boards, ({ size, tiles }) => {
      const pushes = tiles.map((_, cell) => pushMoves(size, tiles.indexOf(0), cell));
      expect(pushes.filter(Boolean)).toHaveLength(2 * (size - 1));
      for (const [cell, push] of pushes.entries()) {
        if (push) expect(rules.apply(rules.start({ tiles }), pushNumber(push)).tiles[cell]).toBe(0);
      }
    }),
  );
});

test.each([
  { tiles: solvedTiles(3) },
  { tiles: [2, 1, 3, 4, 5, 6, 0, 7, 8] },
  { tiles: [1, 1, 3, 4, 5, 6, 0, 7, 8] },
  { tiles: [1, 2, 0, 3] },
  { tiles: applyMoves(solvedTiles(11), 'R') },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, '8'] },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], picture: '../icons/icon' },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], extra: 1 },
  null,
])('a setup that cannot be played is refused (%#)', (setup) => {
  expect(v.is(rules.setupSchema, setup)).toBe(false);
});

/** Letters and values that can be reached from `root`, each object and each text once. */
function sizeOf(root: object) {
  const seen = new Set<unknown>([root]);
  let size = 0;
  for (const value of seen) {
    size += typeof value === 'string' ? value.length : 1;
    if (value && typeof value === 'object') for (const part of Object.values(value)) seen.add(part);
  }
  return size;
}

test('a replay grows in proportion to its game', () => {
  const sizeAt = (pushes: number) => {
    const round = ['RR', 'DD', 'LL', 'UU'].map(pushNumber);
    const log = writeLog(Array.from({ length: pushes }, (_, at) => ({ at, action: round[at % 4] })));
    return sizeOf(Replay.of(rules, { setup: { tiles: [2, 3, 1, 4, 6, 7, 5, 8, 0] }, log, time: pushes }));
  };
  expect(sizeAt(20_000) / sizeAt(2000)).toBeLessThan(11);
});
