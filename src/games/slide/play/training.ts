import * as v from 'valibot';
import { countSchema } from '../../../core/fields.ts';
import { sentences } from '../../../platform/lists.ts';
import type { Training } from '../../../ui/game/training.ts';
import { t } from '../locales/index.ts';
import { applyMoves, heightOf, isSolved } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup, setupSchema } from '../rules/setup.ts';
import { LARGEST_PROBLEM, MOST_WAYS, type Problem, SKILLS, type Skill } from '../solver/method/study/skills.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { drillBoard } from './drill.ts';
import { askEngine } from './engine.ts';

const LONGEST_WAY = 80;

function isSound({ spare: _, ways = [], ...stored }: Problem): boolean {
  if (!v.is(setupSchema, stored)) return false;
  const board = boardOf(stored);
  const solves = (way: string): boolean => {
    const end = way.length === ways[0].length && applyMoves(board, way);
    return end ? isSolved(end.tiles) : false;
  };
  return Math.max(board.width, heightOf(board)) <= LARGEST_PROBLEM && ways.every(solves);
}

export const training: Training<Setup, State, SlideRenderer, Problem> = {
  skills: SKILLS,
  skillName: (skill) => (Object.hasOwn(t.drills.skills, skill) ? t.drills.skills[skill as Skill] : skill),
  problemSchema: v.pipe(
    v.object({
      tiles: v.array(v.number()),
      width: v.optional(v.number()),
      spare: v.optional(v.pipe(countSchema, v.maxValue(LONGEST_WAY))),
      ways: v.optional(
        v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_WAY))), v.minLength(1), v.maxLength(MOST_WAYS)),
      ),
    }),
    v.check((problem) => isSound(problem)),
  ),
  advice: ({ cause, skill }) => sentences(t.drills.cause({ cause }), t.drills.practise({ skill })),
  study: (run, signal) => askEngine('study', run, signal),
  gradeOf: (problem, signal) => askEngine('grade', problem, signal),
  freshDrill: (request, signal) => askEngine('fresh', request, signal),
  drillBoard,
};
