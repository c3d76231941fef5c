import { expect, test } from 'vitest';
import { openRun } from '../../../src/core/replay.ts';
import { runSchema } from '../../../src/core/run.ts';
import { readStored } from '../../../src/core/stored.ts';
import { rules } from '../../../src/games/mines/rules/rules.ts';
import fields from './frozen/fields.json';
import runs from './frozen/runs.json';

const endsOf = (stored: unknown[]) =>
  stored.map((each) => {
    const { run, replay } = openRun(rules, readStored(runSchema, each).value).value;
    const { status, helped, state } = replay.end.head;
    return [rules.level(run.setup), status, helped, state.moves, state.opened, state.flags, ...state.fatal].join(' ');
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
