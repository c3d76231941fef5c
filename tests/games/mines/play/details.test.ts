// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLog } from '../../../../src/core/log.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { replayParts } from '../../../../src/games/mines/play/replay-parts.ts';
import { clearedBbbv } from '../../../../src/games/mines/rules/cleared.ts';
import { bbbvOf, boardOfRows } from '../../../../src/games/mines/rules/geometry.ts';
import { packCells } from '../../../../src/games/mines/rules/packed-cells.ts';
import { DIG, moveOf, rules } from '../../../../src/games/mines/rules/rules.ts';

function setupOf(rows: string[]) {
  const { width, height, mines } = boardOfRows(rows);
  return { width, height, mineCount: mines.filter(Boolean).length, mines: packCells(mines) };
}

test('a lost replay has the figures of the part that was cleared', () => {
  const log = writeLog([0, 4, 3].map((cell, index) => ({ at: 1000 * index, action: moveOf(DIG, cell) })));
  const run = { setup: setupOf(['...*.*.', '...*.*.']), log, time: 2000, wasted: 1 };
  const [figures] = replayParts.details({ run, replay: Replay.of(rules, run) });
  expect([...figures.find('dd')].map((figure) => figure.textContent)).toEqual(['2 of 5', '1.00', '50%', '1 of 4']);
});

test('the cleared 3BV rises by one at most with each dig, from none to the board’s', () => {
  const row = fc.string({ unit: fc.constantFrom(...'....*'), minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), (rows) => {
      let state = rules.start(setupOf(rows));
      expect(clearedBbbv(state)).toBe(0);
      for (const [cell, mine] of state.board.mines.entries()) {
        const before = clearedBbbv(state);
        if (!mine) state = rules.apply(state, moveOf(DIG, cell)) ?? state;
        expect([0, 1]).toContain(clearedBbbv(state) - before);
      }
      expect(clearedBbbv(state)).toBe(bbbvOf(state.board));
    }),
    { seed: 1 },
  );
});
