import * as v from 'valibot';
import { expect } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { answerOf, problemSchema, stateOf, turned } from '../../../../../src/games/mines/solver/drills/problem.ts';
import { jobs } from '../../../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../../../src/games/mines/solver/sight.ts';
import { certainly, checkName, checkWalk, rulesOf } from '../checker.ts';
import { given } from '../reference.ts';

export const solve = (problem) => finishJob(jobs.solve(sightOf(stateOf(problem)))).safe;

/** In each of its eight turns it proves its answer by its skill, and accepts exactly the cells that are certain. */
export function checkDrill({ skill, problem: stored }, turns = [0, 1, 2, 3, 4, 5, 6, 7]) {
  expect(v.is(problemSchema, stored)).toBe(true);
  for (const problem of turns.map((seed) => turned(stored, seed))) {
    const about = `${skill} ${problem.rows.join(' ')}`;
    const { position, flags } = sightOf(stateOf(problem));
    const solution = solve(problem);
    expect(new Set(solution.keys()), about).toEqual(new Set(certainly(position, 0)));
    expect(certainly(position, 1, flags), about).toEqual(flags);
    const reasoning = solution.get(answerOf(problem));
    const proven = checkWalk(position, flags, reasoning.walk);
    checkName(position, proven, reasoning);
    expect([reasoning.skill, proven.get(answerOf(problem))], about).toEqual([skill, 0]);
    const rules = flags.reduce((left, flag) => given(left, flag, 1), rulesOf(position));
    const isPlain = ({ cells, mines }) => cells.length > 0 && (mines === 0 || mines === cells.length);
    expect(rules.some(isPlain), about).toBe(skill === 'single');
  }
}
