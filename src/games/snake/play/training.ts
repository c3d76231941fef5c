import type { Training } from '../../../ui/game/training.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { type Problem, problemSchema, SKILLS, type Skill } from '../solver/problem.ts';
import { mirrored } from '../solver/reshape.ts';
import { drillTexts as t } from '../texts/drills/index.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { drillStage } from './drill.ts';
import { askTrainer } from './trainer.ts';

const skillNamed = (name: string): Skill => SKILLS.find((skill) => skill === name) ?? SKILLS[0];

export const training: Training<Setup, State, SnakeRenderer, Problem> = {
  skills: SKILLS,
  skillName: (skill) => t.skills[skillNamed(skill)],
  problemSchema,
  study: (run, signal) => askTrainer('study', run, signal),
  advice: ({ skill, cause }) => (skill === 'turn' && cause === 'turned' ? t.wrongTurn : t.advice[skillNamed(skill)]),
  freshProblem: (skill, seed, signal) => askTrainer('freshProblem', { skill: skillNamed(skill), seed }, signal),
  drillBoard: (problem, seed) => drillStage(mirrored(problem, seed)),
};
