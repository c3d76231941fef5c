import { expect, test } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { Random } from '../../../../../src/core/random.ts';
import { Replay } from '../../../../../src/core/replay.ts';
import { DOWN, LEFT, UP } from '../../../../../src/games/snake/rules/geometry.ts';
import { isOpen, rules, type State } from '../../../../../src/games/snake/rules/rules.ts';
import { reportCrash } from '../../../../../src/games/snake/solver/escape/crash-report.ts';
import {
  findLastChance,
  POSITION_BUDGET,
  positionsOf,
} from '../../../../../src/games/snake/solver/escape/last-chance.ts';
import { WayFinder } from '../../../../../src/games/snake/solver/escape/way-out.ts';
import { botRun } from '../../../../../tools/bench/snake-bots.ts';
import { eating, record, setupOf } from '../../games.ts';
import { canLive, steer, survives } from './survival.ts';

const MODES = ['classic', 'wrap', 'walls', 'portals'] as const;
const HABITS = [{}, { dozes: 0.1 }, { fumbles: 0.1 }, { carefulUntil: 35 }];

function* crashes(mode, count: number, sides: number[]) {
  for (let seed = 1; seed <= count; seed++) {
    const random = new Random(seed);
    const [width, height] = [0, 1].map(() => sides[random.below(sides.length)]);
    const run = botRun(setupOf({ mode, width, height, seed }), HABITS[seed % HABITS.length]);
    const states = positionsOf(Replay.of(rules, run)).map(({ state }) => state);
    if (states.at(-1).halt === 'crashed') yield { run, states, finder: new WayFinder(states[0].field) };
  }
}

test.each(MODES)('%s: the way out survives, and a brute force finds none from any later step', (mode) => {
  const causes = new Set();
  for (const { states, finder } of crashes(mode, 120, [8, 9])) {
    const { at, way, cause } = finishJob(findLastChance(finder, states));
    causes.add(cause);
    expect(survives(states[at], way)).toBe(true);
    expect(states.slice(at + 1).filter((state) => canLive(state))).toEqual([]);
  }
  expect([...causes].sort()).toEqual(['late', 'trap', 'turned']);
});

test.each(MODES)('%s: each verdict holds on crowded fields, a step to either side of a game', (mode) => {
  const seen = { trapped: 0, winding: 0, eating: 0 };
  for (const { states, finder } of crashes(mode, 60, [6, 7])) {
    for (const state of states.slice(-25, -1).flatMap((before) => [0, 1, 2, 3].map((turn) => steer(before, turn)))) {
      if (state.status !== 'playing') continue;
      const finding = finishJob(finder.find(state, POSITION_BUDGET));
      expect(finding.verdict === 'out' ? survives(state, finding.way) : !canLive(state)).toBe(true);
      if (finding.verdict !== 'out') seen.trapped++;
      else if (finding.way.reduce(steer, state).score > state.score) seen.eating++;
      else if (finding.winding > 0) seen.winding++;
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2);
});

test.each(MODES)('%s: the way out survives on large fields', (mode) => {
  for (const { states, finder } of crashes(mode, 6, [14, 19, 26])) {
    const { at, way } = finishJob(findLastChance(finder, states));
    expect(survives(states[at], way)).toBe(true);
  }
});

test('eating the last free cell is a way out, though the tail is out of reach', () => {
  const body = Uint16Array.of(1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11);
  const start = rules.start(setupOf());
  const field = { ...start.field, width: 4, height: 3 };
  const state: State = { ...start, field, status: 'playing', body, heading: LEFT, food: [0], score: 7 };
  expect(finishJob(new WayFinder(field).find(state, 1000))).toMatchObject({ verdict: 'out', way: [LEFT] });
  expect(survives(state, [LEFT])).toBe(true);
});

test('a search that runs out claims only what it proved', () => {
  let unsure = 0;
  for (const { states, finder } of crashes('classic', 80, [8, 9])) {
    const { at, way, lostAt, cause } = finishJob(findLastChance(finder, states, 0));
    expect([survives(states[at], way), canLive(states[lostAt])]).toEqual([true, false]);
    if (cause === 'unsure') unsure++;
    else expect(canLive(states[at + 1])).toBe(false);
  }
  expect(unsure).toBeGreaterThan(5);
});

test('the report’s way is open from its step of the replay, and a trap is timed from where it closed', () => {
  for (const { run, states } of crashes('portals', 60, [10, 12])) {
    const { step, way, cause, stepsBefore, cross } = finishJob(reportCrash(run));
    const end = way.reduce(steer, Replay.of(rules, run).at(step).head.state);
    const onward = finishJob(new WayFinder(end.field).find(end, POSITION_BUDGET));
    expect(onward.verdict === 'out' && survives(end, onward.way)).toBe(true);
    if (cause === 'trap') expect([undefined, states.at(-1 - stepsBefore).body[0]]).toContain(cross);
  }
});

test('running into the edge is a late turn, with a short swerve as its way out', () => {
  const { recording, state } = record(setupOf({ width: 20, height: 20 }), eating(3));
  const { cause, step, way } = finishJob(reportCrash(recording));
  expect([cause, step, way.length]).toEqual(['late', Replay.of(rules, recording).end.index - 1, 3]);
  expect(isOpen(state, way[0])).toBe(true);
});

test('turns that are queued cannot be taken back, so the last chance is before them', () => {
  const grown = record(setupOf({ width: 20, height: 20 }), eating(4), ({ score }) => score === 4).state;
  const body = Uint16Array.from({ length: 8 }, (_, segment) => 210 - segment);
  const states: State[] = [{ ...grown, body, heading: 1, food: [0], turns: [] }];
  let state = [UP, LEFT, DOWN].reduce(rules.apply, states[0]);
  while (state.status !== 'lost') {
    state = rules.ticks.step(state);
    states.push(state);
  }
  expect(finishJob(findLastChance(new WayFinder(state.field), states))).toMatchObject({ at: 0, cause: 'turned' });
});
