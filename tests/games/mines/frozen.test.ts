// @vitest-environment jsdom
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { dailySeed } from '../../../src/core/daily.ts';
import { addDays } from '../../../src/core/day.ts';
import { openRun } from '../../../src/core/replay.ts';
import { runSchema } from '../../../src/core/run.ts';
import { game } from '../../../src/games/mines/game.ts';
import fields from './frozen/fields.json';
import runs from './frozen/runs.json';

vi.mock('../../../src/games/mines/play/engine.ts', () => import('./engine-in-thread.ts'));

const endsOf = (stored: unknown[]) =>
  stored.map((each) => {
    const { run, replay } = openRun(game.rules, v.parse(runSchema, each)).value;
    const { status, helped, state } = replay.end.head;
    return [game.rules.level(run.setup), status, helped, state.moves, state.opened, state.flags, ...state.fatal].join(
      ' ',
    );
  });

test('stored runs play out as they always did', () => {
  expect(endsOf(runs)).toMatchInlineSnapshot(`
    [
      "9x9/10/any won false 26 71 0",
      "14x8/14/easy playing false 3 56 0",
      "30x16/99/tricky won false 209 381 0",
      "10x10/?/classic lost false 2 19 0 5",
      "3x3/2/given lost false 4 1 2 8",
      "3x3/2/given won true 6 7 2",
      "9x9/10/any ready false 3 0 1",
    ]
  `);
});

test('and so do those on hexagons and with holes', () => {
  expect(endsOf(fields.runs)).toMatchInlineSnapshot(`
    [
      "11x17/38/any/hex won false 54 149 0",
      "13x12/16/any/heart won false 42 88 0",
      "13x15/19/any/hex/ring lost false 11 60 0 19",
      "4x3/2/given/hex/holes won false 4 8 1",
    ]
  `);
});

test('a year of daily boards never changes', async () => {
  const days = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day));
  const setups = await Promise.all(days.map((day) => game.daily(dailySeed('mines', day))));
  expect(setups.every((setup) => v.is(game.rules.setupSchema, setup))).toBe(true);
  expect(new Set(setups.map(({ grade }) => grade))).toEqual(new Set(['one', 'two']));
  expect(createHash('sha256').update(JSON.stringify(setups)).digest('hex')).toMatchInlineSnapshot(
    `"3edf9055805767e335daa5637d25db768711ab59ed05b02d2de677ba0ebc2e13"`,
  );
});
