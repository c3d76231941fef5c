import * as v from 'valibot';
import { FIELD_SIDE } from '../../src/games/snake/rules/limits.ts';
import { Pilot, type PilotProblem } from '../../src/games/snake/solver/autopilot/pilot.ts';
import { defineTask, type Task, wholeNumber } from './task.ts';

const pilot = new Pilot();

const MESSAGES: Record<PilotProblem, string> = {
  'field-size': `Each side of the field must be ${FIELD_SIDE.least} to ${FIELD_SIDE.most} cells long.`,
  'no-body': 'The body has no cells.',
  'body-off-field': 'The body is off the field.',
  'body-overlaps': 'The body overlaps itself.',
  'body-broken': 'The body is broken: each cell must be beside the one before it.',
  'food-off-field': 'The food is off the field.',
  'food-on-body': 'The food is on the body.',
  'no-safe-way': 'No way to the food was found that leaves this body sure to fill the field.',
};

const side = wholeNumber(FIELD_SIDE.least, FIELD_SIDE.most);
const coordinate = v.pipe(v.number(), v.integer());
const point = v.strictTuple([coordinate, coordinate]);

// The request's `game` is not read: an answer depends on the position alone.
const request = v.object({ width: side, height: side, body: v.array(point), food: point });

export const tasks: Record<string, Task> = {
  'snake-move': defineTask(request, ({ width, height, body, food }) => {
    const toCell = ([x, y]: [number, number]): number => (x >= 0 && x < width ? y * width + x : -1);
    const cells = body.map(toCell);
    const plan = pilot.planMeal({ width, height, body: cells, food: toCell(food) });
    if (!plan.ok) throw new Error(MESSAGES[plan.problem]);
    const offsets = [-width, width, -1, 1];
    const letters = plan.value.map(
      (cell, index) => 'UDLR'[offsets.indexOf(cell - (plan.value[index - 1] ?? cells[0]))],
    );
    return { moves: letters.join('') };
  }),
};
