import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../../../src/games/snake/rules/geometry.ts';
import { layOut } from '../../../../src/games/snake/rules/layout.ts';
import { levelOf, type Mix } from '../../../../src/games/snake/rules/mixes.ts';
import { isNearMiss } from '../../../../src/games/snake/rules/near-miss.ts';
import { isOpen, PILOTED, rules, type State } from '../../../../src/games/snake/rules/rules.ts';
import { MAZES, MODES, SIZE_NAMES, SIZES } from '../../../../src/games/snake/rules/setup.ts';
import { WALKING_STEPS } from '../../../../src/games/snake/rules/traits/moving.ts';
import { followed } from '../../../../src/games/snake/solver/escape/ground.ts';
import { record, setupOf } from '../games.ts';
import { faultIn, LEGAL_MIXES, mixSetup, shover } from '../mixes.ts';

/** A run of the suite plays a seeded share of the mixes. `ALL_MIXES=1` plays each of them, for some minutes. */
const PLAYED = process.env.ALL_MIXES ? LEGAL_MIXES : new Random(1).shuffle([...LEGAL_MIXES]).slice(0, 200);

function check(setup, steps: number): State {
  const { recording, state, states } = record(setup, shover(setup.seed), (latest) => latest.steps >= steps);
  expect(faultIn(states), JSON.stringify(setup)).toBeUndefined();
  const stored = { ...recording, setup: v.parse(rules.setupSchema, JSON.parse(JSON.stringify(setup))) };
  expect(Replay.of(rules, stored).end.head.state).toEqual(state);
  return state;
}

test('every legal mix has a level key of its own', () => {
  const keys = LEGAL_MIXES.map((mix) => rules.level(mixSetup(mix, 0)));
  expect(new Set(keys).size).toBe(6 * 3 * 2 ** 9);
});

test('in any mix food is in reach, nothing overlaps, and a replay agrees', () => {
  PLAYED.forEach((mix, seed) => void check(mixSetup(mix, seed, SIZE_NAMES[seed % 20] ?? 'small'), 100));
});

test.each<[Mix]>([
  [['five', 'keys', 'crates', 'poison']],
  [['three', 'wrap', 'portals', 'keys', 'walls', 'crates', 'poison', 'moving']],
])('a peaceful snake fills a field with %s, and food is in reach up to the last cell', (mix) => {
  const setup = { ...levelOf([...mix, 'peaceful'], { width: 8, height: 8 }, 'fast'), seed: 3 };
  const { status, food, gates, crates, poison } = check(setup, 20_000);
  expect([status, ...food, ...gates, ...crates, ...poison]).toEqual(['won']);
});

test.each(MAZES)('the smallest %s has room for a pen, crates and a toadstool', (maze) => {
  const starts = [1, 2, 3, 4, 5].map((seed) => rules.start(mixSetup([maze, 'keys', 'crates', 'poison'], seed)));
  for (const thing of ['gates', 'crates', 'poison'])
    expect(starts.filter((state) => state[thing].length > 0).length, thing).toBeGreaterThan(2);
});

test('a mix that is an old mode has its old setup', () => {
  for (const mode of MODES)
    expect(levelOf(mode === 'classic' ? [] : [mode], SIZES.small, 'fast')).toEqual({
      mode,
      ...SIZES.small,
      speed: 'fast',
    });
});

test.each(MAZES)('the maze %s has no dead end at any size, and a clear run from the start', (maze) => {
  for (const size of SIZE_NAMES) {
    for (const mix of [[maze], [maze, 'portals']] as Mix[]) {
      const bare = layOut(mixSetup(mix, 1, size));
      const taken = [...bare.body, ...bare.walls, ...bare.field.portals];
      const floor = [...Array(bare.field.width * bare.field.height).keys()].filter((cell) => !taken.includes(cell));
      expect(faultIn([{ ...bare, food: floor }])).toBeUndefined();
      expect([followed(bare, Array(5).fill(RIGHT)).halt, bare.field.portals.length]).toEqual([
        undefined,
        4 * mix.length - 4,
      ]);
    }
  }
});

const drawn = (rows: string[], more = {}) =>
  setupOf({ width: 8, height: 8, map: [...rows, ...Array(8 - rows.length).fill('........')].join('/'), ...more });
const begun = (rows: string[], more = {}): State => ({ ...rules.start(drawn(rows, more)), status: 'playing' });

test.each([
  ['a dead end', ['.#......']],
  ['a part that is cut off', ['..#.....', '..#.....', '###.....']],
  ['a gate with no key', ['....G...']],
  ['a portal with no twin', ['........', '..1.....']],
  ['portals side by side', ['........', '..11....']],
  ['a body off the field', ['........', '.>......']],
  ['a body on a wall', ['........', '........', '..#.>...']],
  ['two heads', ['....>...', '....>...']],
  ['a short row', ['.......']],
  ['an unknown sign', ['....?...']],
])('a map with %s is refused', (_, rows) => {
  expect([v.is(rules.setupSchema, drawn([])), v.is(rules.setupSchema, drawn(rows))]).toEqual([true, false]);
});

test('a given field is won at its goal, and is measured by time', () => {
  const start = begun(['...>oo.o'], { goal: 2 });
  const [one, two] = [followed(start, [RIGHT]), followed(start, [RIGHT, RIGHT])];
  expect([one.status, one.food, two.status]).toEqual(['playing', [5, 7], 'won']);
  expect([rules.tally(two), rules.progress(two)]).toEqual([{ moves: 2 }, 2]);
  expect(rules.level(start.field)).toMatch(/^map\w+\+eat2-8x8-classic$/);
});

test('a redrawn maze keeps its level but is another board', () => {
  const setup = mixSetup(['garden'], 1);
  const redrawn = { ...setup, map: mixSetup(['rings'], 1).map };
  expect([rules.level(redrawn), rules.boardKey(redrawn) === rules.boardKey(setup)]).toEqual([
    'garden-10x14-quick',
    false,
  ]);
});

test('gates kill until the last key is taken', () => {
  const start = begun(['...>kkGo', '....G.GG']);
  expect(followed(start, [RIGHT, DOWN]).status).toBe('lost');
  expect(followed(start, [RIGHT, RIGHT, RIGHT, RIGHT])).toMatchObject({ score: 1, gates: [], keys: [] });
});

test('a crate slides, squashes a toadstool, and kills where it cannot move', () => {
  const start = begun(['........', '...>c.x.', '........', 'o.......']);
  const pushed = followed(start, [RIGHT, RIGHT, RIGHT]);
  expect([pushed.crates, pushed.poison, isOpen(pushed, RIGHT)]).toEqual([[15], [], false]);
  expect(followed(start, [UP, RIGHT, RIGHT, RIGHT, DOWN]).halt).toBe('crashed');
});

test('a crate on an apple counts twice, and the snake grows by two', () => {
  const pressed = followed(begun(['........', '...>co..']), [RIGHT]);
  expect([pressed.score, pressed.crates, pressed.food.length]).toEqual([2, [], 1]);
  expect(followed(pressed, [DOWN]).body).toHaveLength(6);
});

test('an apple that a crate leaves in a dead end moves', () => {
  const start = begun(['o.......', '........', '.c......', '.^......']);
  const states = [start, followed(start, [UP]), followed(start, [UP, UP])];
  expect([states[1].food, states[2].food.includes(0), faultIn(states)]).toEqual([[0], false, undefined]);
});

test('beetles walk at half the pace, and then rest', () => {
  const start = begun(['...>....', '........', '........', '........', '........', '........', '.o......'], {
    traits: ['moving'],
  });
  const round = (steps: number) =>
    followed(
      start,
      Array.from({ length: steps }, (_, step) => [DOWN, LEFT, UP, RIGHT][step % 4]),
    );
  expect([1, 2, 3, 4].map((steps) => round(steps).food[0])).toEqual([49, 50, 50, 51]);
  expect(round(WALKING_STEPS + 9)).toMatchObject({ status: 'playing', food: round(WALKING_STEPS).food });
});

test('a swerve from a toadstool is a near miss, and one from a crate that would slide is none', () => {
  const swerves = (thing: string) => {
    const start = { ...begun(['........', `...>${thing}...`, 'o.......']), steps: 9 };
    return isNearMiss(start, followed(start, [DOWN]));
  };
  expect([swerves('x'), swerves('c')]).toEqual([true, false]);
});

test('the autopilot is refused on any field but the classic one', () => {
  for (const mix of [['garden'], ['three'], ['race']] as Mix[])
    expect(rules.apply(rules.start(mixSetup(mix, 1)), PILOTED + RIGHT)).toBeUndefined();
});
