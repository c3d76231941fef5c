import { headingBetween } from '../rules/geometry.ts';
import { rules, type State } from '../rules/rules.ts';
import { Pilot } from './pilot.ts';

/** Plays on from the start or from one of its own meals, and yields each meal's headings, one a step. */
export function* perfectGame(from: State): Generator<number[], void, void> {
  const { field } = from;
  const pilot = new Pilot();
  let state = from;
  while (state.status !== 'won') {
    const way = pilot.planMeal({ ...field, body: [...state.body], food: state.food[0] });
    if (!way.ok) throw new Error(`The autopilot cannot go on: ${way.problem}.`);
    yield way.value.map((cell) => {
      const heading = headingBetween(field, state.body[0], cell);
      state = rules.ticks.step({ ...state, turns: [heading] });
      return heading;
    });
  }
}
