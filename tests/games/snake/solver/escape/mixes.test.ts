import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { Random } from '../../../../../src/core/random.ts';
import { cellsAlong, LEFT } from '../../../../../src/games/snake/rules/geometry.ts';
import { rules, type State } from '../../../../../src/games/snake/rules/rules.ts';
import { headingsOf, problemAt, problemSchema, startOf } from '../../../../../src/games/snake/solver/drills/problem.ts';
import { mirrored } from '../../../../../src/games/snake/solver/drills/reshape.ts';
import { study } from '../../../../../src/games/snake/solver/drills/study.ts';
import { followed } from '../../../../../src/games/snake/solver/escape/ground.ts';
import { findLastChance } from '../../../../../src/games/snake/solver/escape/last-chance.ts';
import { WayFinder } from '../../../../../src/games/snake/solver/escape/way-out.ts';
import { record, runOf, setupOf } from '../../games.ts';
import { faultIn, LEGAL_MIXES, mixSetup, shover } from '../../mixes.ts';
import { steer } from './survival.ts';

const LAPS_STEPS = 400;

/** Whether the way, and then the loop that it closes, can be steered until the game is won or long after. */
function lasts(from: State, way: readonly number[]): boolean {
  const trail = [...[...from.body].reverse(), ...cellsAlong(from.field, from.body[0], way).slice(1)];
  const loop = trail.slice(trail.lastIndexOf(trail.at(-1), -2) + 1);
  let state = way.reduce((now, heading) => (now.status === 'playing' ? steer(now, heading) : now), from);
  for (let step = 0; step < LAPS_STEPS && state.status === 'playing'; step++) {
    const heading = [0, 1, 2, 3].find(
      (one) => cellsAlong(state.field, state.body[0], [one])[1] === loop[step % loop.length],
    );
    state = steer(state, heading);
  }
  return state.status !== 'lost';
}

/** Tries every way, for as many steps as the field has cells. */
function mayLive(state: State, steps = state.field.width * state.field.height): boolean {
  if (state.status !== 'playing' || steps === 0) return state.status !== 'lost';
  return [0, 1, 3].some((turn) => mayLive(steer(state, (state.heading + turn) % 4), steps - 1));
}

const crashes = new Random(2)
  .shuffle(LEGAL_MIXES.filter((mix) => !mix.includes('peaceful')))
  .slice(0, process.env.ALL_MIXES ? 1500 : 40)
  .map((mix, seed) => record(mixSetup(mix, seed), shover(seed), ({ steps }) => steps > 1500))
  .filter(({ state }) => state.halt === 'crashed');

test('in any mix the last chance is a way out by the rules, and there is none after it', () => {
  let proved = 0;
  for (const { states, recording } of crashes) {
    const playing = states.slice(1);
    const { at, way, lostAt, cause } = finishJob(findLastChance(new WayFinder(states[0].field), playing));
    expect(lasts(playing[at], way), JSON.stringify(recording.setup)).toBe(true);
    if (cause !== 'unsure') proved++;
    if (playing.length - lostAt < 12) expect(mayLive(playing[lostAt]), JSON.stringify(recording.setup)).toBe(false);
  }
  expect(proved).toBeGreaterThan(0.9 * crashes.length);
});

test('the drill of a mix is stored whole, and its answer holds in any mirror', () => {
  const slips = crashes
    .slice(0, crashes.length / 2)
    .flatMap(({ recording }) => finishJob(study(runOf(recording))).slips);
  expect(slips.length).toBeGreaterThan(crashes.length / 4);
  for (const [seed, { problem }] of slips.entries()) {
    const shown = mirrored(v.parse(problemSchema, JSON.parse(JSON.stringify(problem))), seed);
    const end = followed({ ...startOf(shown), status: 'playing' }, headingsOf(shown.way));
    const way = end.status === 'won' ? [] : new WayFinder(end.field).ground.wayToTail(end);
    expect([faultIn([startOf(shown)]), lasts(end, way)]).toEqual([undefined, true]);
  }
});

test('a drill goes on exactly as the game did', () => {
  const lying = ({ body, food, keys, gates, crates, poison, walls, score }: State) =>
    [body, food, keys, gates, crates, poison, walls, score].join(' ');
  for (const { states } of crashes) {
    const at = states.length >> 1;
    const way = states.slice(at + 1).map(({ heading }) => heading);
    const start = startOf(problemAt(states[at], { skill: 'fork', speed: 'classic', steps: 1, way }));
    expect(lying(followed(start, way))).toBe(lying(states.at(-1)));
  }
});

test('the goal is a way out of a dead end', () => {
  const map = ['xo.<....', 'xxxx....', ...Array(5).fill('........'), 'o.......'].join('/');
  const verdict = (goal: number) => {
    const start = rules.start(setupOf({ width: 8, height: 8, map, goal }));
    const state = { ...followed(start, [LEFT]), status: 'playing', food: [1] } as State;
    return finishJob(new WayFinder(state.field).find(state, 100_000)).verdict;
  };
  expect([verdict(1), verdict(9)]).toEqual(['out', 'trapped']);
});
