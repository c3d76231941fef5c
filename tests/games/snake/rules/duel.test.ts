import assert from 'node:assert/strict';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { MOST_DRAWS, moveOf, ROUND_STEPS } from '../../../../src/games/snake/rules/duel/rules.ts';
import { oppositeCell, oppositeSnake } from '../../../../src/games/snake/rules/duel/seats.ts';
import { DOWN, LEFT, neighbour, RIGHT, UP } from '../../../../src/games/snake/rules/geometry.ts';
import { levelOf, type Mix } from '../../../../src/games/snake/rules/mixes.ts';
import { rules, type State } from '../../../../src/games/snake/rules/rules.ts';
import { MAZES, SIZES } from '../../../../src/games/snake/rules/setup.ts';
import { snakesOf } from '../../../../src/games/snake/rules/state.ts';
import { easyBot, mediumBot } from '../../../../src/games/snake/solver/bots/foragers.ts';
import { sightOf } from '../../../../src/games/snake/solver/bots/sight.ts';
import { playDuel } from '../../../../tools/bench/snake-duels.ts';
import { setupOf } from '../games.ts';

const duelOf = (changes = {}) => setupOf({ opponent: 'friend', ...changes });
const steer = (state: State, seat: number, heading: number) => rules.apply(state, moveOf(seat, heading)) ?? state;

/** A letter for each seat and step. */
function after(state: State, ...ways: string[]): State {
  let latest = state;
  for (let step = 0; step < ways[0].length; step++) {
    for (const [seat, way] of ways.entries()) latest = steer(latest, seat, 'URDL'.indexOf(way[step]));
    latest = rules.ticks.step(latest);
  }
  return latest;
}

const bare = (changes = {}): State => ({ ...rules.start(duelOf(changes)), food: [] });

const GROUNDS: Mix[] = [[], ['wrap'], ['portals'], ['wrap', 'portals']];
const LEVELS = [
  ...Object.values(SIZES).flatMap((size) =>
    MAZES.flatMap((maze) => GROUNDS.map((parts) => levelOf([maze, ...parts], size, 'quick'))),
  ),
  ...[8, 9, 11, 16].flatMap((width) =>
    [8, 9, 13].flatMap((height) => GROUNDS.map((parts) => levelOf(parts, { width, height }, 'rising'))),
  ),
];

const sorted = (cells: readonly number[]) => cells.toSorted((one, other) => one - other);

function describe(state: State, isSwapped: boolean): string {
  const { field, food, duel } = state;
  const bySeat = (list) => (isSwapped ? list.toReversed() : list);
  const once = (snake) => oppositeSnake(field, snake);
  return JSON.stringify([
    bySeat(snakesOf(state))
      .map((snake) => (isSwapped ? once(snake) : once(once(snake))))
      .map((snake) => ({ ...snake, body: snake.body.join() })),
    sorted(food.map((cell) => (isSwapped ? oppositeCell(field, cell) : cell))),
    duel.rounds.map(({ winner, crashes, lengths }) => [
      isSwapped ? 1 - winner : winner,
      bySeat(crashes),
      bySeat(lengths),
    ]),
    state.status,
    rules.ticks.length(state),
  ]);
}

test('on every ground, a duel with the seats swapped is mirrored at each step, and nothing shares a cell', () => {
  const causes = new Set();
  for (const [seed, level] of LEVELS.entries()) {
    const setup = v.parse(rules.setupSchema, { ...level, seed, opponent: 'friend' });
    const random = new Random(seed);
    let [state, swapped] = [rules.start(setup), rules.start(setup)];
    while (state.status === 'ready' || state.status === 'playing') {
      for (const seat of [0, 1]) {
        const bot = random.below(12) === 0 ? easyBot : mediumBot;
        const heading = random.below(25) === 0 ? random.below(4) : bot(sightOf(state, seat));
        [state, swapped] = [steer(state, seat, heading), steer(swapped, 1 - seat, heading ^ 2)];
      }
      [state, swapped] = [rules.ticks.step(state), rules.ticks.step(swapped)];
      // For tens of thousands of steps, `expect` is too slow.
      assert.equal(describe(swapped, true), describe(state, false));
      if (state.duel.isRoundOver) continue;
      const cells = [...state.body, ...state.duel.second.body, ...state.food, ...state.walls, ...state.field.portals];
      assert.equal(new Set(cells).size, cells.length);
      assert.equal(state.food.length, 2);
    }
    for (const { crashes } of state.duel.rounds) for (const crash of crashes) causes.add(crash);
  }
  expect(causes).toEqual(new Set([undefined, 'rim', 'wall', 'self', 'other', 'headOn']));
});

test('the snakes start heading left and right, with a clear run ahead', () => {
  for (const level of LEVELS) {
    const state = rules.start({ ...level, seed: 1, opponent: 'friend' });
    expect(snakesOf(state).map(({ heading }) => heading)).toEqual([LEFT, RIGHT]);
    expect(neighbour(state.field, state.body[0], LEFT)).toBe(state.body[0] - 1);
    expect(after(state, 'LLL', 'RRR').duel.rounds).toEqual([]);
  }
});

test.each([
  ['into one cell', { width: 9, height: 9 }, 'UU', 'DD'],
  ['swapping cells', { width: 9, height: 10 }, 'UUU', 'DDD'],
])('head-on, %s, is a draw', (_, size, first, second) => {
  const { duel, status } = after(bare(size), first, second);
  expect([status, duel.rounds]).toMatchObject(['playing', [{ winner: undefined, crashes: ['headOn', 'headOn'] }]]);
});

test('the other snake’s tail is safe as it leaves, but not while that snake eats', () => {
  const start = bare({ width: 9, height: 9 });
  const chasing = { ...start, body: Uint16Array.of(28, 37, 46, 55), heading: UP };
  expect(start.duel.second.body).toEqual(Uint16Array.of(22, 21, 20, 19));
  expect(after(chasing, 'U', 'R').duel.rounds).toEqual([]);
  expect(after({ ...chasing, food: [23] }, 'U', 'R').duel.rounds).toMatchObject([
    { winner: 1, crashes: ['other', undefined] },
  ]);
});

test('between rounds a turn is refused at first, and then only the latest of the countdown is kept', () => {
  const ended = after(bare(), 'DDD', 'RRR');
  expect(rules.apply(ended, moveOf(1, UP))).toBeUndefined();
  const counting = rules.ticks.step(ended);
  expect([counting.duel.count, counting.steps, rules.tally(counting).match.wins]).toEqual([3, 0, [0, 1]]);
  expect(steer(steer(counting, 0, DOWN), 0, UP).turns).toEqual([UP]);
  expect(steer(steer(counting, 0, DOWN), 0, LEFT).turns).toEqual([]);
});

test('a round that runs out goes to the longer snake, and drawn rounds end a duel too', () => {
  const late = { ...bare({ mode: 'wrap' }), steps: ROUND_STEPS - 1 };
  expect(after(late, 'L', 'R').duel.rounds).toMatchObject([{ winner: undefined, steps: ROUND_STEPS }]);
  expect(after({ ...late, food: [late.body[0] - 1] }, 'L', 'R').duel.rounds).toMatchObject([{ winner: 0 }]);
  const { end } = playDuel(duelOf(), [({ heading }) => heading, ({ heading }) => heading]);
  expect([end.status, end.duel.rounds.length]).toEqual(['lost', MOST_DRAWS]);
});

test('the second seat’s win is a win between friends, and a loss against a bot', () => {
  const statusAgainst = (opponent) => after(bare({ opponent, rounds: 1 }), 'DDD', 'RRR').status;
  expect(['friend', 'easy'].map(statusAgainst)).toEqual(['won', 'lost']);
});

test('only a duel has the second seat’s moves, and it has no others', () => {
  const taken = (setup) => [...Array(40).keys()].filter((move) => rules.apply(rules.start(setup), move));
  expect(taken(duelOf())).toEqual([0, 1, 2, 3, 12, 13, 14, 15, 16, 17, 18, 19, 28, 29, 30, 31]);
  expect(taken(setupOf())).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19]);
});

const mapWith = (third: string, sixth: string) => ({
  width: 8,
  height: 8,
  map: `......../......../${third}/......../......../${sixth}/......../........`,
});

test('a setup is refused where the seats would differ, or the duel cannot have it', () => {
  expect(v.is(rules.setupSchema, duelOf(mapWith('..#.....', '.....#..')))).toBe(true);
  const unsound = [
    mapWith('..#.....', '........'),
    mapWith('..x.....', '.....x..'),
    mapWith('...v....', '........'),
    // The two heads would be one.
    { width: 9, height: 9, map: `${'........./'.repeat(4)}....<....${'/.........'.repeat(4)}` },
    { mode: 'peaceful' },
    { traits: ['three'] },
    { goal: 5 },
    { isDemo: true },
    { rounds: 0 },
    { opponent: 'genius' },
    { opponent: undefined, rounds: 2 },
  ];
  expect(unsound.filter((changes) => v.is(rules.setupSchema, duelOf(changes)))).toEqual([]);
});
