import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { openRun } from '../../../../src/core/replay.ts';
import { runSchema } from '../../../../src/core/run.ts';
import { readStored } from '../../../../src/core/stored.ts';
import { packCells } from '../../../../src/games/mines/rules/packed-cells.ts';
import { FLAG, MARK, moveOf, OPEN, rules, safeStart } from '../../../../src/games/mines/rules/rules.ts';
import { setupOf } from '../../../../src/games/mines/solver/drills/problem.ts';
import { jobs } from '../../../../src/games/mines/solver/jobs.ts';
import frozen from '../frozen/path.json';

const setup = setupOf({ rows: ['..##', '.F##', '..#*'] });

test('a board that begins part played is ready until the first move, even a flag', () => {
  const state = rules.start(setup);
  expect([rules.status(state), state.opened, state.flags, safeStart(state)]).toEqual(['ready', 5, 1, undefined]);
  expect(rules.status(rules.apply(state, moveOf(MARK, 11)))).toBe('playing');
});

test('a setup is taken just where its open cells are safe, its flags right, and something is left to dig', () => {
  const random = new Random(1);
  const { mines } = rules.start(setup).board;
  let taken = 0;
  for (let round = 0; round < 500; round++) {
    const [open, flagged] = [0, 1].map((wanted) =>
      mines.map((mine) => +(random.below(40) < (mine === wanted ? 32 : 1))),
    );
    const tried = { ...setup, open: packCells(open), flagged: packCells(flagged) };
    const isTrue = mines.every((mine, cell) => !(mine ? open : flagged)[cell]);
    const isSound =
      isTrue && open.includes(1) && flagged.includes(1) && mines.some((mine, cell) => !mine && !open[cell]);
    expect(v.is(rules.setupSchema, tried)).toBe(isSound);
    if (!isSound) continue;
    expect(rules.start(tried).cells).toEqual(open.map((bit, cell) => bit * OPEN + flagged[cell] * FLAG));
    taken++;
  }
  expect(taken).toBeGreaterThan(100);
  const faults = [{ open: '' }, { open: '!?' }, { open: undefined }, { start: 0 }, { dealing: 'classic', start: 0 }];
  expect(faults.filter((fault) => v.is(rules.setupSchema, { ...setup, ...fault }))).toEqual([]);
});

test('a stored lesson plays out as it always did, and its study sees what was open from the start', () => {
  const run = readStored(runSchema, frozen.run).value;
  const { status, state } = openRun(rules, run).value.replay.end.head;
  expect([status, state.moves, state.opened, state.flags]).toEqual(['won', 2, 11, 1]);
  expect(finishJob(jobs.study(run))).toMatchObject({
    tallies: [{ skill: 'single', met: 2, solved: 2 }],
    slips: [],
  });
});
