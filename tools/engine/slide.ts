import * as v from 'valibot';
import { finishJob } from '../../src/core/job.ts';
import type { PositionProblem } from '../../src/games/slide/formats/notation.ts';
import { MAX_SIZE, MIN_SIZE } from '../../src/games/slide/rules/limits.ts';
import { checkTiles } from '../../src/games/slide/rules/setup.ts';
import { PatternStore } from '../../src/games/slide/solver/pattern-store.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';
import { defineTask, type Task, wholeNumber } from './task.ts';

const store = new PatternStore();

function explain(problem: PositionProblem): string {
  if (problem.kind === 'out-of-range') return `${problem.text} is not a whole number from 0 to ${problem.highest}.`;
  if (problem.kind === 'repeated-tile') return `${problem.tile} is repeated and ${problem.missing} is missing.`;
  return `the position is ${problem.kind}.`;
}

export const tasks: Record<string, Task> = {
  'slide-solve': defineTask(
    v.object({ size: wholeNumber(MIN_SIZE, MAX_SIZE), tiles: v.array(v.number()) }),
    ({ size, tiles }) => {
      if (tiles.length !== size * size) {
        throw new Error(`tiles: size ${size} needs ${size * size} numbers, not ${tiles.length}.`);
      }
      const position = checkTiles(tiles);
      if (!position.ok) throw new Error(`tiles: ${explain(position.problem)}`);
      return finishJob(solve(store, position.value));
    },
  ),
};
