import { isOpen, type State } from '../../rules/rules.ts';
import type { Ground } from '../escape/ground.ts';
import type { Problem } from './problem.ts';

/** A snake that is clear may face an obstacle on every step of its loop. After so many more steps it has shown enough. */
const MOST_EXTRA_STEPS = 8;

export type Outcome = 'solved' | 'crashed' | 'slow';

/** How a drill stands after a step, as far as that needs no search. Undefined while it goes on. */
export function outcomeOf({ skill, steps }: Problem, state: State, ground: Ground): Outcome | undefined {
  if (state.status === 'lost') return 'crashed';
  if (state.status === 'won') return 'solved';
  if (skill === 'food') {
    if (state.meals.length > 0) return ground.isClear(state) ? 'solved' : undefined;
    const withoutBody = ground.wayToFood({ ...state, body: state.body.subarray(0, 1) });
    return state.steps + (withoutBody?.length ?? 0) > steps ? 'slow' : undefined;
  }
  const isAboutToCrash = !isOpen(state, state.turns[0] ?? state.heading) && state.steps < steps + MOST_EXTRA_STEPS;
  return state.steps >= steps && !isAboutToCrash && ground.isClear(state) ? 'solved' : undefined;
}
