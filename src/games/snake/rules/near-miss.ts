import { cellsAlong, headingBetween } from './geometry.ts';
import { isOpen } from './rules.ts';
import { holds, type State } from './state.ts';

/** The straight steps that make a turn a swerve, rather than one bend of many in a tight place. */
const RUN_UP = 3;

const hasRunUp = ({ field, body, heading }: State): boolean =>
  body.subarray(1, RUN_UP + 1).every((cell, ahead) => headingBetween(field, cell, body[ahead]) === heading);

function facesFood(state: State): boolean {
  const { field, body, heading } = state;
  const ahead = cellsAlong(field, body[0], Array(Math.max(field.width, field.height)).fill(heading));
  return ahead.some((cell) => holds(state, cell, ['food', 'keys']));
}

/**
 * Whether the step between two states swerved from a crash at the last moment. A turn straight after a meal, onto one
 * or towards one is none, and so is one for a key: the food led the snake there.
 */
export function isNearMiss(previous: State, state: State): boolean {
  const hasStepped = state.steps === previous.steps + 1;
  if (!hasStepped || state.field.waits || isOpen(previous, previous.heading)) return false;
  const isForFood = state.meals[0] >= previous.steps || state.keys.length < previous.keys.length || facesFood(state);
  return !isForFood && hasRunUp(previous);
}
