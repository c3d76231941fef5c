import { headingBetween } from '../../rules/geometry.ts';
import { drawsFor, freeCell } from '../../rules/placing.ts';
import type { State } from '../../rules/state.ts';
import { Pilot } from './pilot.ts';

/**
 * Plays a classic field on from the start or from one of its own meals, and yields each meal's headings, one a step.
 * It goes from meal to meal without the rules' steps, each of which would copy the whole body.
 */
export function* perfectGame(from: State): Generator<number[], void, void> {
  const { field } = from;
  const pilot = new Pilot();
  let body = [...from.body];
  let { chance } = from;
  let [food] = from.food;
  while (body.length < field.width * field.height) {
    const way = pilot.planMeal({ ...field, body, food });
    if (!way.ok) throw new Error(`The autopilot cannot go on: ${way.problem}.`);
    const cells = way.value;
    yield cells.map((cell, step) => headingBetween(field, cells[step - 1] ?? body[0], cell));
    body = [...[...cells].reverse(), ...body].slice(0, body.length + 1);
    const draws = drawsFor(chance);
    food = freeCell({ ...from, body: Uint16Array.from(body), food: [] }, draws.food);
    chance = draws.chance;
  }
}
