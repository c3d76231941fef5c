import { ANY_WIN } from '../../../../core/par.ts';
import type { Stage } from '../../../../ui/game/path.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { setupOf } from '../../solver/drills/problem.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { POSITIONS } from './boards.ts';
import { LESSONS, type Step, stepsOf } from './lesson-plans.ts';
import { teach } from './teacher.ts';

export const LESSON_STAGES = LESSONS.map((lesson): Stage<Setup, State, MinesRenderer> => {
  const rows = POSITIONS[lesson.id];
  return {
    id: lesson.id,
    name: lesson.name,
    setup: setupOf({ rows }),
    par: ANY_WIN,
    startLesson: (context, renderer) => teach(stepsOf(lesson), context, renderer),
  };
});

const FLAGS_LESSON = LESSONS.findIndex(({ id }) => id === 'flags');

/** By its board, as practice from a lesson's replay names no stage. */
const lessonIndexOf = ({ mines, open }: Setup): number =>
  LESSON_STAGES.findIndex(({ setup }) => setup.mines === mines && setup.open === open);

/** Both are for a lesson's board only. */
export const comesBeforeFlags = (setup: Setup): boolean => lessonIndexOf(setup) < FLAGS_LESSON;
export const stepsOfBoard = (setup: Setup): Step[] => stepsOf(LESSONS[lessonIndexOf(setup)]);
