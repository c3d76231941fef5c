import * as v from 'valibot';
import { finishJob } from '../../src/core/job.ts';
import type { Board } from '../../src/games/slide/rules/geometry.ts';
import { FEWEST_CELLS, MAX_SIDE, MIN_SIDE } from '../../src/games/slide/rules/limits.ts';
import { type BoardProblem, checkBoard } from '../../src/games/slide/rules/setup.ts';
import { PatternStore } from '../../src/games/slide/solver/guides/pattern-store.ts';
import { teach } from '../../src/games/slide/solver/method/method.ts';
import { describeStep, type StepMessages } from '../../src/games/slide/solver/method/step.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';
import { englishMessages } from '../messages/english.ts';
import { defineTask, type Task, wholeNumber } from './task.ts';

const store = new PatternStore();
const stepMessages = englishMessages<StepMessages>('slide', 'steps');

function explain(problem: BoardProblem): string {
  if (problem.kind === 'out-of-range') return `${problem.text} is not a whole number from 0 to ${problem.highest}.`;
  if (problem.kind === 'repeated-tile') return `${problem.tile} is repeated and ${problem.missing} is missing.`;
  return `the position is ${problem.kind}.`;
}

const side = v.optional(wholeNumber(MIN_SIDE, MAX_SIDE));
const requestSchema = v.object({ size: side, width: side, height: side, tiles: v.array(v.number()) });

function checkedBoard({ size, width = size, height = size, tiles }: v.InferOutput<typeof requestSchema>): Board {
  if (!width || !height) throw new Error('size: give it, or both width and height.');
  if (width * height < FEWEST_CELLS) throw new Error(`size: a board has at least ${FEWEST_CELLS} cells.`);
  if (tiles.length !== width * height)
    throw new Error(`tiles: a ${width}×${height} board needs ${width * height} numbers, not ${tiles.length}.`);
  const board = checkBoard({ width, tiles });
  if (!board.ok) throw new Error(`tiles: ${explain(board.problem)}`);
  return board.value;
}

export const tasks: Record<string, Task> = {
  'slide-solve': defineTask(requestSchema, (request) => finishJob(solve(store, checkedBoard(request)))),
  'slide-teach': defineTask(requestSchema, (request) => {
    const steps = teach(checkedBoard(request));
    if (steps.length === 0)
      return { steps: [{ moves: '', text: 'Every tile is home.', done: request.tiles.slice(0, -1) }] };
    return {
      steps: steps.map((step) => ({ moves: step.moves, text: describeStep(step, stepMessages), done: step.done })),
    };
  }),
};
