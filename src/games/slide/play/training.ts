import * as v from 'valibot';
import { withTexts } from '../../../platform/texts.ts';
import type { Training } from '../../../ui/game/training.ts';
import { heightOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup, setupSchema } from '../rules/setup.ts';
import { LARGEST_PROBLEM, type Problem, SKILLS, type Skill } from '../solver/method/study/skills.ts';
import { drillTexts as t } from '../texts/drills/index.ts';
import type { SlideRenderer } from '../view/renderer.ts';

const textOf = (texts: Record<string, string>, key: string): string | undefined =>
  Object.hasOwn(texts, key) ? texts[key] : undefined;

function isSmall(problem: Problem): boolean {
  const board = boardOf(problem);
  return Math.max(board.width, heightOf(board)) <= LARGEST_PROBLEM;
}

export const training: Training<Setup, State, SlideRenderer, Problem> = {
  skills: SKILLS,
  skillName: (skill) => textOf(t.skills, skill) ?? skill,
  problemSchema: v.pipe(
    v.object({ tiles: v.array(v.number()), width: v.optional(v.number()) }),
    v.check((problem) => v.is(setupSchema, problem) && isSmall(problem)),
  ),
  advice: ({ skill, cause }) =>
    t.advice(textOf(t.causes, cause) ?? t.causes.detour, textOf(t.practise, skill) ?? t.practise.tile),
  study: async (run, signal) => (await import('./training-engine.ts')).askTrainingEngine('study', run, signal),
  freshProblem: async (skill, seed, signal) =>
    (await import('./training-engine.ts')).askTrainingEngine('fresh', { skill: skill as Skill, seed }, signal),
  drillBoard: async (problem, seed) => (await withTexts(import('./drill.ts'))).drillStage(problem, seed),
};
