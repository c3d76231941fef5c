import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { Replay } from '../../../../src/core/replay.ts';
import {
  DOWN,
  HEADINGS,
  LEFT,
  NOWHERE,
  neighbour,
  placeOf,
  RIGHT,
  UP,
} from '../../../../src/games/snake/rules/geometry.ts';
import { freeCell } from '../../../../src/games/snake/rules/placing.ts';
import { FINISH, PILOTED, rules, type State } from '../../../../src/games/snake/rules/rules.ts';
import { MODES, type Mode, SPEEDS, stepLength } from '../../../../src/games/snake/rules/setup.ts';
import { pilotedRun, towardsFood } from '../../../../tools/browser/play-snake.ts';
import { record, setupOf } from '../games.ts';

const { step, length } = rules.ticks;
const playing = (changes = {}) => ({ ...rules.apply(rules.start(setupOf(changes)), RIGHT), food: [99] });
const steered = (state: State, ...moves: number[]) => moves.reduce((now, move) => rules.apply(now, move) ?? now, state);
const after = (state: State, steps: number) => (steps === 0 ? state : after(step(state), steps - 1));
const head = ({ field, body }: State) => placeOf(field, body[0]);
const laid = (state: State, body: number[], heading: number) => ({
  ...state,
  body: Uint16Array.from(body),
  heading,
  score: body.length - 4,
});

const side = fc.integer({ min: 8, max: 15 });
const setups = (mode: Mode) =>
  fc.record({ mode: fc.constant(mode), width: side, height: side, speed: fc.constantFrom(...SPEEDS), seed: fc.nat() });

/** The properties draw their setups from one seed, so they share most of their games. */
const played = new Map<string, ReturnType<typeof record>>();

/** Mostly after the food, with a slip now and then. */
function games(mode: Mode) {
  return setups(mode).map((setup) => {
    const key = JSON.stringify(setup);
    const random = new Random(setup.seed);
    const choose = (state: State) => (random.below(40) === 0 && !state.halt ? random.below(4) : towardsFood(state));
    if (!played.has(key))
      played.set(
        key,
        record(setup, choose, ({ steps }) => steps > 400),
      );
    return played.get(key);
  });
}

function reachable({ field, body, walls }: State) {
  const cells = new Set([body[0]]);
  for (const cell of cells) {
    for (const next of HEADINGS.map((heading) => neighbour(field, cell, heading))) {
      if (next !== NOWHERE && !walls.includes(next)) cells.add(next);
    }
  }
  return cells;
}

describe.each(MODES)('%s', (mode) => {
  test('food is on a free cell, and the body is one line that never crosses itself or anything else', () => {
    const isSound = ({ field, body, walls, food }: State) => {
      const cells = [...body, ...walls, ...field.portals, ...food];
      return (
        new Set(cells).size === cells.length &&
        cells.every((cell) => cell >= 0 && cell < field.width * field.height) &&
        body.every((cell, at) => at === 0 || HEADINGS.some((way) => neighbour(field, cell, way) === body[at - 1]))
      );
    };
    fc.assert(
      fc.property(games(mode), ({ states }) => states.every(isSound)),
      { numRuns: 30 },
    );
  });

  test('a replay gives the same game', () => {
    fc.assert(
      fc.property(games(mode), ({ recording, state }) => {
        expect(Replay.of(rules, recording).end.head.state).toEqual(state);
      }),
      { numRuns: 20 },
    );
  });

  test('the meal that fills the field wins, and the one before it does not', () => {
    fc.assert(
      fc.property(games(mode), fc.constantFrom(0, 1), ({ states }, spare) => {
        const state = states.findLast((one, at) => !one.halt && states[at + 1]?.score > one.score) ?? states[0];
        const heading = HEADINGS.find((way) => neighbour(state.field, state.body[0], way) === state.food[0]);
        fc.pre(heading !== undefined);
        const taken = new Set([...state.body, ...state.walls, ...state.field.portals, ...state.food]);
        const free = [...Array(state.field.width * state.field.height).keys()].filter((cell) => !taken.has(cell));
        const fed = step({ ...laid(state, [...state.body, ...free.slice(spare)], heading), turns: [] });
        expect([fed.status, fed.food]).toEqual(spare ? ['playing', [free[0]]] : ['won', []]);
      }),
      { numRuns: 20 },
    );
  });

  test('every cell can be reached at every moment', () => {
    const isWhole = (state: State) =>
      reachable(state).size + state.walls.length + state.field.portals.length ===
      state.field.width * state.field.height;
    fc.assert(
      fc.property(games(mode), ({ states }) => states.filter(({ meals, steps }) => meals[0] === steps).every(isWhole)),
      { numRuns: 20 },
    );
  });
});

test('the snake starts four long on the middle row, heading right', () => {
  const state = rules.start(setupOf({ width: 9, height: 11 }));
  expect([...state.body].map((cell) => placeOf(state.field, cell).join())).toEqual(['4,5', '3,5', '2,5', '1,5']);
  expect([state.status, state.heading, length(state)]).toEqual(['ready', RIGHT, 250]);
});

test('two turns within a step are a U-turn, and reversing is refused', () => {
  expect(rules.apply(playing(), LEFT)).toBeUndefined();
  expect(rules.apply(steered(playing(), UP), DOWN)).toBeUndefined();
  const turning = steered(playing(), UP, LEFT);
  expect([1, 2, 3].map((steps) => head(after(turning, steps)).join())).toEqual(['4,4', '3,4', '2,4']);
});

test('the edge, a wall and the body kill, but the cell that the tail is leaving does not', () => {
  expect([after(playing(), 5).status, after(playing(), 6).status]).toEqual(['playing', 'lost']);
  expect(step({ ...playing(), walls: [55] }).status).toBe('lost');
  expect(step(steered(laid(playing(), [11, 12, 22, 21], LEFT), DOWN)).status).toBe('playing');
  expect(step(steered(laid(playing(), [11, 12, 22, 21, 20], LEFT), DOWN)).status).toBe('lost');
});

test('with no edges the snake comes back on the other side', () => {
  expect(head(after(playing({ mode: 'wrap' }), 6))).toEqual([0, 5]);
  expect(head(after(steered(playing({ mode: 'wrap' }), UP), 6))).toEqual([4, 9]);
});

test('a portal lets the snake out just beyond its twin, heading the same way', () => {
  const state = playing({ mode: 'portals' });
  const [entrance, exit] = state.field.portals;
  expect(step(laid(state, [entrance - 1, 0, 1, 2], RIGHT)).body[0]).toBe(exit + 1);
});

test('a wall never appears near the head or in line ahead of it', () => {
  let raised = 0;
  fc.assert(
    fc.property(games('walls'), ({ states }) => {
      for (const state of states.filter(({ walls }, at) => walls.length > states[at - 1]?.walls.length)) {
        const wall = state.walls.at(-1);
        const [[x, y], [headX, headY]] = [placeOf(state.field, wall), head(state)];
        expect(Math.abs(x - headX) + Math.abs(y - headY)).toBeGreaterThan(4);
        for (let cell = state.body[0]; cell !== NOWHERE; cell = neighbour(state.field, cell, state.heading)) {
          expect(cell).not.toBe(wall);
        }
        raised++;
      }
    }),
    { numRuns: 30 },
  );
  expect(raised).toBeGreaterThan(100);
});

test('each meal raises a wall while there is room', () => {
  const { state } = record(setupOf({ mode: 'walls', width: 14, height: 20 }), towardsFood, ({ score }) => score === 12);
  expect(state.walls).toHaveLength(12);
});

test('the peaceful snake waits until it is shown a free way, and ends only when asked', () => {
  const waiting = after(playing({ mode: 'peaceful' }), 6);
  expect([waiting.status, head(waiting), length(waiting)]).toEqual(['playing', [9, 5], undefined]);
  expect([rules.apply(waiting, RIGHT), rules.apply(waiting, LEFT)]).toEqual([undefined, undefined]);
  expect(head(step(steered(waiting, UP)))).toEqual([9, 4]);
  expect([rules.apply(waiting, FINISH).status, rules.apply(playing(), FINISH)]).toEqual(['lost', undefined]);
});

test('a peaceful snake that is boxed in draws in its tail, and grows back afterwards', () => {
  const boxed = laid(playing({ mode: 'peaceful' }), [0, 1, 11, 10, 20, 30, 40], LEFT);
  const freed = after(boxed, 5);
  expect([freed.halt, freed.body.length, freed.score]).toEqual(['waiting', 3, 3]);
  expect(after(steered(freed, DOWN), 6).body).toHaveLength(7);
});

test('a peaceful game never ends by itself or leaves the player without a way on', () => {
  fc.assert(
    fc.property(setups('peaceful'), (setup) => {
      const random = new Random(setup.seed);
      let state = rules.apply(rules.start(setup), RIGHT);
      for (let tick = 0; tick < 600 && state.status !== 'won'; tick++) {
        state = steered(state, state.halt ? random.below(4) : towardsFood(state));
        if (length(state) === undefined) state = steered(state, ...HEADINGS);
        if (length(state) === undefined || state.status === 'lost') return false;
        state = step(state);
      }
      return true;
    }),
    { numRuns: 20 },
  );
});

test('food is uniform over the free cells', () => {
  const state = rules.start(setupOf({ width: 8, height: 8 }));
  const counts = new Map<number, number>();
  const random = new Random(1);
  for (let draw = 0; draw < 30_000; draw++) {
    const food = freeCell({ ...state, food: [] }, new Random(random.uint32()));
    counts.set(food, (counts.get(food) ?? 0) + 1);
  }
  expect(counts.size).toBe(60);
  // The 99.9th percentile of chi-squared with 59 degrees of freedom.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(98.3);
});

test('two snakes on one setup get the same food at every meal, unless one of them lies on the other’s', () => {
  const served = (states: State[]) => states.filter(({ score }, at) => score !== states[at - 1]?.score);
  let same = 0;
  fc.assert(
    fc.property(setups('wrap'), (setup) => {
      const isDone = ({ score, steps }: State) => score > 20 || steps > 900;
      const direct = served(record(setup, towardsFood, isDone).states);
      const dawdle = (state: State) => (state.steps % 16 < 4 ? undefined : towardsFood(state));
      served(record(setup, dawdle, isDone).states.filter(({ halt }) => !halt))
        .slice(0, direct.length)
        .forEach((one, meal) => {
          const other = direct[meal];
          if (one.food[0] === other.food[0]) same++;
          else expect(one.body.includes(other.food[0]) || other.body.includes(one.food[0])).toBe(true);
        });
    }),
    { numRuns: 30 },
  );
  expect(same).toBeGreaterThan(150);
});

test('the rising speed gains with each meal, up to a limit', () => {
  expect([0, 1, 36, 300].map((meals) => stepLength('rising', meals))).toEqual([250, 245, 70, 70]);
});

test.each([
  [8, 8],
  [9, 11],
  [10, 14],
])('the autopilot fills %i×%i by the game’s own rules', (width, height) => {
  for (let seed = 0; seed < 3; seed++) {
    const { head: end } = Replay.of(rules, pilotedRun(setupOf({ width, height, seed }), width * height)).end;
    expect([end.status, end.helped, end.state.body.length]).toEqual(['won', true, width * height]);
  }
});

test('the autopilot starts only a fresh classic field, and any steering takes over for good', () => {
  expect(rules.apply(rules.start(setupOf({ mode: 'wrap' })), PILOTED + RIGHT)).toBeUndefined();
  const piloted = steered(rules.start(setupOf()), PILOTED + RIGHT, PILOTED + UP);
  const taken = rules.apply(piloted, RIGHT);
  expect([piloted.isPiloted, taken.isPiloted, taken.turns]).toEqual([true, false, []]);
  expect(rules.apply(taken, PILOTED + UP)).toBeUndefined();
});

test.each([{ width: 7 }, { height: 41 }, { width: 8.5 }, { mode: 'maze' }, { seed: -1 }, { seed: 2 ** 32 }, { x: 1 }])(
  'a setup with %o is refused',
  (changes) => expect(v.is(rules.setupSchema, setupOf(changes))).toBe(false),
);
