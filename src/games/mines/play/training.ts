import { withTexts } from '../../../platform/texts.ts';
import type { Training } from '../../../ui/game/training.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { type Problem, problemSchema } from '../solver/problem.ts';
import { SKILLS, type Skill } from '../solver/skills.ts';
import { drillTexts as t } from '../texts/drills/index.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { joinRuns } from '../view/runs.ts';
import { askTrainer } from './engine.ts';

const lookUp = <Text>(texts: Record<string, Text>, key: string): Text | undefined =>
  Object.hasOwn(texts, key) ? texts[key] : undefined;

export const training: Training<Setup, State, MinesRenderer, Problem> = {
  skills: SKILLS,
  // The other skills are named by their numbers.
  skillName: (skill) => lookUp(t.skills, skill) ?? skill,
  problemSchema,
  study: (run, signal) => askTrainer('study', run, signal),
  advice: ({ skill, cause }) =>
    (lookUp(t.advice, cause) ?? t.advice.other)(lookUp(t.topics, skill) ?? t.pattern(joinRuns(skill))),
  freshProblem: (skill, seed, signal) => askTrainer('fresh', { skill: skill as Skill, seed }, signal),
  drillBoard: async (problem, seed, signal) =>
    (await withTexts(import('./drill.ts'))).drillStage(problem, seed, signal),
};
