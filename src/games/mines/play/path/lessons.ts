import type { Stage } from '../../../../ui/game/path.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { setupOf } from '../../solver/drills/problem.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { POSITIONS } from './boards.ts';
import { LESSONS, stepsOf } from './lesson-plans.ts';
import { teach } from './teacher.ts';

export const LESSON_STAGES = LESSONS.map((lesson): Stage<Setup, State, MinesRenderer> => {
  const rows = POSITIONS[lesson.id];
  // A move for each covered cell, so flags cost nothing.
  const moves = rows.join('').replace(/[.F]/g, '').length;
  return {
    id: lesson.id,
    name: lesson.name,
    setup: setupOf({ rows }),
    par: { gold: moves, silver: 2 * moves, inMoves: true },
    startLesson: (context, renderer) => teach(stepsOf(lesson), context, renderer),
  };
});

const FLAGS_LESSON = LESSONS.findIndex(({ id }) => id === 'flags');

/** By its board, as practice from a lesson's replay names no stage. */
export const comesBeforeFlags = ({ mines, open }: Setup): boolean =>
  LESSON_STAGES.slice(0, FLAGS_LESSON).some(({ setup }) => setup.mines === mines && setup.open === open);
