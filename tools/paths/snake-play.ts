import { type Entry, writeLog } from '../../src/core/log.ts';
import { isOpen, rules } from '../../src/games/snake/rules/rules.ts';
import { type Setup, stepLength } from '../../src/games/snake/rules/setup.ts';

/** A turn that ends the game if it comes one step late counts as so many. */
const LAST_MOMENT = 3;

export interface Solution {
  log: string;
  time: number;
  /** Of a race: its turns, with those at the last moment counted thrice, and each weighed by the speed against Steady. */
  demand?: number;
}

/** Plays a race by a heading for each step. */
export function playHeadings(setup: Setup, headings: readonly number[]): Required<Solution> {
  const entries: Entry[] = [];
  let state = rules.start(setup);
  let [time, demand] = [0, 0];
  for (const heading of headings) {
    const length = stepLength(setup.speed, state.score);
    const steered = rules.apply(state, heading);
    if (steered) entries.push({ at: time, action: heading });
    if (heading !== state.heading)
      demand += ((isOpen(state, state.heading) ? 1 : LAST_MOMENT) * stepLength('classic', 0)) / length;
    time += length;
    state = rules.ticks.step(steered ?? state);
  }
  return { log: writeLog(entries), time, demand: Math.round(demand) };
}
