// @vitest-environment jsdom
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { card } from '../../../../src/games/mines/index.ts';
import { objectionTo } from '../../../../src/games/mines/play/path/objections.ts';
import { path } from '../../../../src/games/mines/play/path/path.ts';
import { COVERED, DIG, MARK, moveOf, rules } from '../../../../src/games/mines/rules/rules.ts';
import { LayoutCounter } from '../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { Provable } from '../../../../src/games/mines/solver/proofs/provable.ts';
import { sightOf } from '../../../../src/games/mines/solver/sight.ts';
import { effortOf, isReduced, isStuckWithout, stepsOf } from '../../../../tools/paths/mines/grade.ts';
import { followHints } from '../../../../tools/paths/mines/solve.ts';
import { expectSoundPath, stagesOf } from '../../solutions.ts';
import solutions from './solutions.json';

const stages = stagesOf(path);
const [lessons, ...later] = path.chapters.map((chapter) => chapter.stages);
const stageOf = (id: string) => stages.find((stage) => stage.id === id);

test('every stage has a sound setup, and a solution for three stars', () => {
  expect(stages.filter(({ setup }) => !v.is(rules.setupSchema, setup))).toEqual([]);
  expectSoundPath(card, rules, path, solutions, { least: 900, mean: 900 });
});

test('hints win every stage without a guess', () => {
  expect(stages.filter(({ setup }) => !followHints(setup)).map(({ id }) => id)).toEqual([]);
});

test.each([
  ['one-one', '1-1'],
  ['one-two', '1-2'],
  ['one-two-one', '1-2-1'],
  ['one-one-field', '1-1'],
  ['one-two-field', '1-2'],
  ['one-two-one-field', '1-2-1'],
  ['one-two-two-one', '1-2-2-1'],
  ['reduced', 'reduced'],
  ['two-numbers', 'pair'],
  ['counting', 'count'],
  ['chain', 'chain'],
])('%s cannot be won without %s, and a hint on the way uses it', (id, idea) => {
  const { setup } = stageOf(id);
  expect(isStuckWithout(setup, idea)).toBe(true);
  // The same solver clears it where it lacks only something else.
  if (idea !== 'count') expect(isStuckWithout(setup, idea === 'chain' ? 'count' : 'chain')).toBe(false);
  const used = followHints(setup).reasonings.map(({ skill, key }) =>
    skill.startsWith('1-') && isReduced(key) ? 'reduced' : skill,
  );
  expect(used).toContain(idea);
});

test('no stage needs a reduced pattern before that is taught', () => {
  const earlier = stages.slice(0, stages.indexOf(stageOf('reduced')));
  expect(earlier.filter(({ setup }) => isStuckWithout(setup, 'reduced')).map(({ id }) => id)).toEqual([]);
});

test('the effort rises, but for a dip where something new comes in', () => {
  const effort = ({ setup }) => effortOf(setup, stepsOf(setup));
  const all = later.flat();
  expect(all.filter((stage, index) => index > 0 && !stage.note && effort(stage) <= effort(all[index - 1]))).toEqual([]);
  const totals = later.map((chapter) => chapter.reduce((sum, stage) => sum + effort(stage), 0));
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test('a lesson takes just the moves that the engine proves', () => {
  const counter = new LayoutCounter();
  for (const { id, setup } of lessons) {
    for (let seed = 0; seed < 5; seed++) {
      const random = new Random(seed);
      let state = rules.start(setup);
      while (rules.status(state) !== 'won') {
        const { safe, mines } = new Provable(counter, sightOf(state).position);
        const covered = [...state.cells.keys()].filter((cell) => state.cells[cell] === COVERED);
        const moves = covered.flatMap((cell) => [moveOf(DIG, cell), moveOf(MARK, cell)]);
        const proven = [...safe.map((cell) => moveOf(DIG, cell)), ...mines.map((cell) => moveOf(MARK, cell))];
        const taken = moves.filter((move) => !objectionTo(move, state, false));
        expect(taken, id).toEqual(moves.filter((move) => proven.includes(move)));
        state = rules.apply(state, taken[random.below(taken.length)]);
      }
    }
  }
});
