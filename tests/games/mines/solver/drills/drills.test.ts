import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { HELP, writeLog } from '../../../../../src/core/log.ts';
import { Random } from '../../../../../src/core/random.ts';
import { DIG, MARK, moveOf, OPEN } from '../../../../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../../../../src/games/mines/rules/setup.ts';
import { fewestDeciding } from '../../../../../src/games/mines/solver/deduction/few-clues.ts';
import { LayoutCounter } from '../../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { knowledgeAmid } from '../../../../../src/games/mines/solver/drills/crop.ts';
import { freshProblem } from '../../../../../src/games/mines/solver/drills/fresh.ts';
import { problemSchema, stateOf, turned } from '../../../../../src/games/mines/solver/drills/problem.ts';
import { jobs } from '../../../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../../../src/games/mines/solver/sight.ts';
import { SKILLS } from '../../../../../src/games/mines/solver/skills.ts';
import { setupOf } from '../../boards.ts';
import frozen from '../../frozen/drills.json';
import fields from '../../frozen/fields.json';
import { followHints, START, trickyBoard } from '../../hinted-games.ts';
import { certainly } from '../checker.ts';
import { checkDrill, solve } from './check-drill.ts';

test.each(SKILLS)('fresh drills of %s have a right answer, and differ', (skill) => {
  const fresh = (seed: number) => finishJob(freshProblem(new LayoutCounter(), skill, seed));
  const problems = Array.from({ length: 20 }, (_, seed) => fresh(seed));
  for (const problem of problems) checkDrill({ skill, problem });
  expect(new Set(problems.map(({ rows }) => rows.join())).size).toBe(20);
  expect(fresh(3)).toEqual(problems[3]);
});

test.each([1, 2, 3])('a top drill (%i) needs five numbers or more at once', (seed) => {
  const drill = finishJob(jobs.fresh({ grade: 2100, seed }));
  checkDrill(drill, [0]);
  const { position, flags } = sightOf(stateOf(drill.problem));
  expect(fewestDeciding(new LayoutCounter(), knowledgeAmid(position, flags), 4)).toEqual([]);
  for (const { key } of solve(drill.problem).values()) expect(key.clues.length).toBeGreaterThan(4);
});

test('a stored drill is graded by its easiest proof', () => {
  const boards = [
    ['...', '.F.', '..!'],
    ['...#', '#*!#', '*#*#'],
  ];
  expect(boards.map((rows) => finishJob(jobs.grade({ rows })))).toEqual([460, 740]);
});

/** Each move comes after its wait. */
function studyOf(setup, moves: number[][]) {
  let time = 0;
  const entries = moves.map(([wait, action]) => {
    time += wait;
    return { at: time, action };
  });
  const run = {
    format: 1,
    id: 'run',
    game: 'mines',
    rules: 2,
    setup,
    purpose: { kind: 'given' },
    log: writeLog(entries),
    time,
  };
  return finishJob(jobs.study(run));
}

test('a fatal dig, a needless guess and a stall anywhere in a game become drills; a clean game has none', () => {
  const made = { fatal: 0, guess: 0, stall: 0 };
  const skills = new Set<string>();
  for (let seed = 0; seed < 60; seed++) {
    const [board, random] = [trickyBoard(seed), new Random(seed)];
    const { met } = followHints(board);
    const digs = [[0, moveOf(DIG, START)], ...met.map(({ cell }) => [700, moveOf(DIG, cell)])];
    const clean = studyOf(givenSetup(board), digs);
    expect(clean.slips).toEqual([]);
    for (const { met: times, solved, time } of clean.tallies) expect([solved, time]).toEqual([times, 700 * times]);

    const at = met.indexOf(
      random.shuffle(met.filter(({ reasoning }) => seed % 4 === 0 || reasoning.skill !== 'single'))[0],
    );
    const { state, cell } = met[at];
    const safe = certainly(sightOf(state).position, 0);
    const covered = random.shuffle([...state.cells.keys()].filter((other) => state.cells[other] !== OPEN));
    const lasts = {
      fatal: [700, covered.find((other) => board.mines[other])],
      guess: [700, covered.find((other) => !board.mines[other] && !safe.includes(other))],
      stall: [20_000, cell],
    };
    for (const [cause, [wait, dug]] of Object.entries(lasts).filter(([, [, dug]]) => dug !== undefined)) {
      const { slips, tallies } = studyOf(givenSetup(board), [...digs.slice(0, at + 1), [wait, moveOf(DIG, dug)]]);
      const missed = tallies.reduce((sum, tally) => sum + tally.met - tally.solved, 0);
      expect(missed).toBe(cause === 'stall' ? 0 : 1);
      for (const slip of slips) {
        expect(slip.cause).toBe(cause);
        checkDrill(slip, [0, 1 + (seed % 7)]);
        made[cause]++;
        skills.add(slip.skill);
      }
    }
  }
  // Not every position offers a lucky guess, or a dig that shows anything new.
  expect(made.fatal).toBeGreaterThanOrEqual(57);
  expect(Math.min(made.guess, made.stall)).toBeGreaterThan(35);
  expect(skills.size).toBeGreaterThanOrEqual(6);
});

test('a dug mine that could be known leads to a drill of the thinking that the result gives as its reason', () => {
  const pairs = Array.from({ length: 40 }, (_, seed) => {
    const [board, random] = [trickyBoard(seed), new Random(seed)];
    const { met } = followHints(board);
    const at = met.findIndex(({ reasoning }) => reasoning.skill !== 'single');
    const sight = sightOf(met[at].state);
    const [cell] = random.shuffle(certainly(sight.position, 1));
    const digs = [START, ...met.slice(0, at).map((each) => each.cell), cell].map((each) => [700, moveOf(DIG, each)]);
    return [
      finishJob(jobs.judge({ ...sight, flags: [], cell })).why.skill,
      studyOf(givenSetup(board), digs).slips[0]?.skill,
    ];
  });
  // Near its end, a game may not call for that thinking again.
  expect(pairs.filter(([reason, drill]) => reason === drill).length).toBeGreaterThanOrEqual(37);
});

const WALL = setupOf('.....,.....,.*.*.,*...*');
const dig = (cell: number, wait = 500) => [wait, moveOf(DIG, cell)];

test('a pattern counts once, flagged or not, and a forced guess is no slip', () => {
  const once = [{ skill: '1-2-1', met: 1, solved: 1, time: 500 }];
  expect(studyOf(WALL, [dig(0), dig(12), dig(10), dig(14)]).tallies).toEqual(once);
  expect(studyOf(WALL, [dig(0), [200, moveOf(MARK, 11)], dig(12, 300)]).tallies).toEqual(once);
  expect(studyOf(setupOf('..*,...'), [dig(0), dig(2, 60_000)])).toEqual({ tallies: [], slips: [] });
});

test('reading a hint is no stall', () => {
  const board = trickyBoard(1);
  const digs = [dig(START), ...followHints(board).met.map(({ cell }) => dig(cell))];
  const slow = digs.with(5, [30_000, digs[5][1]]);
  expect(studyOf(givenSetup(board), slow).slips.map(({ cause }) => cause)).toEqual(['stall']);
  expect(studyOf(givenSetup(board), slow.toSpliced(5, 0, [100, HELP])).slips).toEqual([]);
});

test('a damaged run is refused', () => {
  expect(() => studyOf(WALL, [dig(0), dig(0)])).toThrow('damaged');
});

test('stored drills open as they always did', () => {
  expect(frozen.map(({ skill }) => skill)).toEqual([...SKILLS]);
  for (const drill of [...frozen, ...fields.drills]) checkDrill(drill);
});

test('whatever the schema accepts can be opened', () => {
  const refused = [
    [],
    [''],
    ['.!'],
    ['*!'],
    ['.*#'],
    ['.*!!'],
    ['.*!', '..'],
    ['.*!x'],
    ['.*!########'],
    Array(11).fill('.').with(0, '*').with(1, '!'),
  ];
  for (const rows of refused) expect(v.is(problemSchema, { rows }), `${rows}`).toBe(false);
  const random = new Random(1);
  let accepted = 0;
  for (let round = 0; round < 300; round++) {
    const [width, height] = [random.between(1, 10), random.between(1, 10)];
    const signs = Array.from({ length: width * height }, () => '...##*F'[random.below(7)]).with(
      random.below(width * height),
      '!',
    );
    const problem = {
      rows: Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join('')),
    };
    if (!v.is(problemSchema, problem)) continue;
    accepted++;
    expect(
      [...solve(turned(problem, round)).keys()].filter((cell) => stateOf(turned(problem, round)).board.mines[cell]),
    ).toEqual([]);
  }
  expect(accepted).toBeGreaterThan(200);
});
