import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readChallenge, writeChallenge } from '../../../../src/core/challenge.ts';
import { writeLog } from '../../../../src/core/log.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { applyMoves, heightOf, isSolvable, isSolved, pushMoves } from '../../../../src/games/slide/rules/geometry.ts';
import { movesBetween, pathOf, pushNumber, rules } from '../../../../src/games/slide/rules/rules.ts';
import { storedBoard } from '../../../../src/games/slide/rules/setup.ts';
import { solveByHand } from '../../../../src/games/slide/solver/by-hand.ts';
import { anyPosition, runOf, solvedSquare } from '../positions.ts';

test('any number is refused or slides tiles, and the count is of single tiles', () => {
  fc.assert(
    fc.property(anyPosition, fc.array(fc.oneof(fc.nat(12), fc.nat(45), fc.maxSafeNat())), (board, moves) => {
      let state = rules.start(storedBoard(board));
      for (const move of moves) {
        const next = rules.apply(state, move);
        if (!next) continue;
        const moved = next.tiles.filter((tile, cell) => tile && tile !== state.tiles[cell]).length;
        expect(rules.tally(next).moves - rules.tally(state).moves).toBe(moved);
        expect(applyMoves(next, movesBetween(next, state)).tiles).toEqual(state.tiles);
        state = next;
      }
      expect(applyMoves(board, pathOf(state)).tiles).toEqual(state.tiles);
      expect(isSolvable(state)).toBe(true);
    }),
  );
});

test('a push from any cell in line with the gap leaves the gap there', () => {
  fc.assert(
    fc.property(anyPosition, (board) => {
      const { width, tiles } = board;
      const pushes = tiles.map((_, cell) => pushMoves(width, tiles.indexOf(0), cell));
      expect(pushes.filter(Boolean)).toHaveLength(width + heightOf(board) - 2);
      for (const [cell, push] of pushes.entries()) {
        if (push) expect(rules.apply(rules.start(storedBoard(board)), pushNumber(push)).tiles[cell]).toBe(0);
      }
    }),
  );
});

test.each([
  { tiles: solvedSquare(3).tiles },
  { tiles: [2, 1, 3, 4, 5, 6, 0, 7, 8] },
  { tiles: [1, 1, 3, 4, 5, 6, 0, 7, 8] },
  { tiles: [1, 2, 0, 3] },
  { tiles: applyMoves(solvedSquare(11), 'R').tiles },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, '8'] },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], picture: '../icons/icon' },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], extra: 1 },
  { tiles: [1, 2, 3, 4, 0, 5] },
  { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], width: 3 },
  ...[0, 1, 1.5, 4, 6, -3, '3'].map((width) => ({ tiles: [1, 2, 3, 4, 0, 5], width })),
  { tiles: [2, 1, 3, 4, 0, 5], width: 2 },
  null,
])('a setup that cannot be played is refused (%#)', (setup) => {
  expect(v.is(rules.setupSchema, setup)).toBe(false);
});

test('the same tiles on another shape are another board and another level', () => {
  const { tiles } = applyMoves(solvedSquare(4), 'R');
  const setups = [{ tiles }, { tiles, width: 2 }, { tiles, width: 8 }];
  expect(setups.every((setup) => v.is(rules.setupSchema, setup))).toBe(true);
  expect(setups.map(rules.level)).toEqual(['4x4', '2x8', '8x2']);
  expect(new Set(setups.map(rules.boardKey)).size).toBe(3);
  expect(rules.boardKey({ tiles })).toBe(tiles.join());
});

test('a challenge carries an oblong board and its moves', async () => {
  const board = { width: 2, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 13, 12, 15, 14] };
  const moves = solveByHand(board);
  const run = runOf(board, moves);
  const code = await writeChallenge('', run, { outcome: 'won', time: run.time, moves: moves.length, helped: false });
  expect((await readChallenge(code, 'slide', rules)).value).toMatchObject({ setup: board, rival: { log: run.log } });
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

test('under a limit, no push goes beyond it, and the game is lost exactly when it is used up unsolved', () => {
  fc.assert(
    fc.property(
      anyPosition,
      fc.integer({ min: 1, max: 12 }),
      fc.array(fc.nat(12), { minLength: 30 }),
      (board, limit, moves) => {
        let state = rules.start({ ...storedBoard(board), limit });
        for (const move of moves) {
          if (['won', 'lost'].includes(rules.status(state))) break;
          state = rules.apply(state, move) ?? state;
          expect(state.moves).toBeLessThanOrEqual(limit);
          expect(rules.status(state) === 'lost').toBe(state.moves === limit && !isSolved(state.tiles));
        }
      },
    ),
  );
});

test('a goal is not yet reached, lies above the last two rows, and has no limit beside it', () => {
  const isSetup = (terms) => v.is(rules.setupSchema, { tiles: [1, 5, 4, 7, 0, 2, 8, 3, 6], ...terms });
  expect([{ goal: 2 }, { goal: 3 }, { limit: 1 }, { numbers: false }].filter((terms) => !isSetup(terms))).toEqual([]);
  const refused = [{ goal: 0 }, { goal: 1 }, { goal: 2.5 }, { goal: 4 }, { goal: 2, limit: 9 }, { limit: 0 }];
  expect(refused.filter(isSetup)).toEqual([]);
});
