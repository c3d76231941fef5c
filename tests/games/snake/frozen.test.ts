// @vitest-environment jsdom
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dailySeed } from '../../../src/core/daily.ts';
import { hashText } from '../../../src/core/random.ts';
import { openRun } from '../../../src/core/replay.ts';
import { runSchema } from '../../../src/core/run.ts';
import { game } from '../../../src/games/snake/game.ts';
import runs from './frozen/runs.json' with { type: 'json' };
import secondRuns from './frozen/runs-2.json' with { type: 'json' };

/** Status, score, steps, the head's cell, the food's cell and the number of walls. */
const ENDS = {
  classic: ['lost', 8, 133, 278, 102, 0],
  race: ['playing', 3, 54, 0, 181, 0],
  wrap: ['playing', 15, 109, 68, 26, 0],
  walls: ['lost', 12, 157, 278, 57, 12],
  portals: ['lost', 12, 62, 92, 59, 0],
  peaceful: ['lost', 45, 351, 7, 31, 0],
  perfect: ['won', 60, 410, 59, -1, 0],
  'taken-over': ['lost', 4, 43, 8, 76, 0],
  untouched: ['ready', 0, 0, 54, 33, 0],
  upright: ['lost', 4, 78, 83, 51, 0],
  demo: ['playing', 5, 46, 25, 116, 0],
};

test.each([...runs, ...secondRuns])('the stored run $id still plays to its end', (run) => {
  const { status, score, steps, body, food, walls } = openRun(game.rules, v.parse(runSchema, run)).value.replay.end.head
    .state;
  expect([status, score, steps, body[0], food[0] ?? -1, walls.length]).toEqual(ENDS[run.id]);
});

test('a year of daily fields never changes', () => {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
  const setups = days.map((day) => game.daily(dailySeed('snake', day)));
  expect(setups.every((setup) => v.is(game.rules.setupSchema, setup))).toBe(true);
  expect(hashText(JSON.stringify(setups))).toBe(3_567_726_687);
});
