import * as v from 'valibot';
import type { Training } from '../../../ui/game/training.ts';
import { t } from '../locales/index.ts';
import { heightOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup, setupSchema } from '../rules/setup.ts';
import { LARGEST_PROBLEM, type Problem, SKILLS, type Skill } from '../solver/method/study/skills.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { drillBoard } from './drill.ts';
import { askEngine } from './engine.ts';

function isSmall(problem: Problem): boolean {
  const board = boardOf(problem);
  return Math.max(board.width, heightOf(board)) <= LARGEST_PROBLEM;
}

export const training: Training<Setup, State, SlideRenderer, Problem> = {
  skills: SKILLS,
  skillName: (skill) => (Object.hasOwn(t.drills.skills, skill) ? t.drills.skills[skill as Skill] : skill),
  problemSchema: v.pipe(
    v.object({ tiles: v.array(v.number()), width: v.optional(v.number()) }),
    v.check((problem) => v.is(setupSchema, problem) && isSmall(problem)),
  ),
  advice: ({ cause, skill }) => `${t.drills.cause({ cause })} ${t.drills.practise({ skill })}`,
  study: (run, signal) => askEngine('study', run, signal),
  freshProblem: (skill, seed, signal) => askEngine('fresh', { skill: skill as Skill, seed }, signal),
  drillBoard,
};
