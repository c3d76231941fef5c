import { headingBetween } from '../../../../../src/games/snake/rules/geometry.ts';
import { rules, type State } from '../../../../../src/games/snake/rules/rules.ts';

// Judges ways out by the game's rules alone. It shares no code with the search.

/** Steers as a player does, so a turn that is queued goes first. */
export const steer = (state: State, heading: number): State =>
  rules.ticks.step(state.turns.length > 0 ? state : (rules.apply(state, heading) ?? state));

const keyOf = ({ body, score }: State) => `${score} ${body.join()}`;

/** Whether the way fills the field, or closes a loop on which the very same state comes round again. */
export function survives(from: State, way: readonly number[]): boolean {
  const trail = [...from.body].reverse();
  let state = from;
  for (const heading of way) {
    if (state.status === 'lost' || state.status === 'won') return false;
    state = steer(state, heading);
    if (state.heading !== heading) return false;
    trail.push(state.body[0]);
  }
  if (state.status !== 'playing') return state.status === 'won';
  const loop = trail.slice(trail.lastIndexOf(state.body[0], -2) + 1);
  const lapStart = keyOf(state);
  for (const cell of loop) {
    const heading = headingBetween(state.field, state.body[0], cell);
    state = steer(state, heading);
    if (state.status !== 'playing' || state.body[0] !== cell) return false;
  }
  return keyOf(state) === lapStart;
}

/** Tries every way. A snake lives for good exactly where it can win, or meet a state that it has been in. */
export function canLive(state: State, passed = new Set<string>(), doomed = new Set<string>()): boolean {
  if (state.status === 'lost' || state.status === 'won') return state.status === 'won';
  if (state.turns.length > 0) return canLive(rules.ticks.step(state), passed, doomed);
  const key = keyOf(state);
  const whole = `${key} ${state.food} ${state.walls}`;
  if (passed.has(key)) return true;
  if (doomed.has(whole)) return false;
  passed.add(key);
  const lives = [0, 1, 3].some((turn) => canLive(steer(state, (state.heading + turn) % 4), passed, doomed));
  passed.delete(key);
  if (!lives) doomed.add(whole);
  return lives;
}
