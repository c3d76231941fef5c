import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../../src/core/random.ts';
import { Pilot } from '../../../../../src/games/snake/solver/autopilot/pilot.ts';
import { eat, FEEDERS, freeCells, neighbours, pilot, playOut, walk } from './referee.ts';

const start = (width, height) => ({ width, height, body: [3, 2, 1, 0].map((x) => width + x) });
const atRandom = FEEDERS['at random'];

function wander(width, height, length, random) {
  const body = [random.below(width * height)];
  while (body.length < length) {
    const cell = random.shuffle(neighbours(body[0], { width, height })).find((other) => !body.includes(other));
    if (cell === undefined) break;
    body.unshift(cell);
  }
  return { width, height, body };
}

describe('a full game', () => {
  const sizes = [
    [8, 8],
    [12, 10],
    [9, 8],
    [8, 11],
    [9, 9],
    [11, 13],
    [8, 24],
  ];
  it.each(Object.keys(FEEDERS))('fills even and odd fields with the food %s', (name) => {
    for (const [width, height] of sizes) {
      expect(playOut(start(width, height), FEEDERS[name], width * height).filled).toBe(width * height);
    }
  });

  it('fills the largest field', () => {
    expect(playOut(start(40, 40), atRandom, 1).filled).toBe(1600);
  });

  it('takes fewer steps than the published 1,032 on 10×10', () => {
    const games = Array.from({ length: 20 }, (_, seed) => playOut(start(10, 10), atRandom, seed).steps);
    expect(games.reduce((sum, steps) => sum + steps) / games.length).toBeLessThan(1000);
  });
});

describe('the start', () => {
  it.each([
    [8, 8],
    [9, 8],
    [8, 9],
    [9, 9],
  ])('may be any straight body on %i×%i', (width, height) => {
    const random = new Random(1);
    for (let tail = 0; tail < width * height; tail++) {
      for (const neck of neighbours(tail, { width, height })) {
        const body = [tail];
        while (neighbours(body[0], { width, height }).includes(body[0] + neck - tail)) {
          body.unshift(body[0] + neck - tail);
          const field = { width, height, body };
          expect(eat({ ...field, food: atRandom(field, random) }).body).toHaveLength(body.length + 1);
        }
      }
    }
  });

  it('may be any body at all: it is refused at once, or the field is filled', () => {
    let filled = 0;
    const side = fc.integer({ min: 8, max: 9 });
    fc.assert(
      fc.property(side, side, fc.integer({ min: 1, max: 40 }), fc.nat(), (width, height, length, seed) => {
        const random = new Random(seed);
        const field = wander(width, height, length, random);
        const position = { ...field, food: atRandom(field, random) };
        const plan = pilot.planMeal(position);
        if (!plan.ok) return plan.problem === 'no-safe-way';
        filled++;
        return playOut({ ...field, body: walk(position, plan.value) }, atRandom, seed).filled === width * height;
      }),
      { numRuns: 100 },
    );
    expect(filled).toBeGreaterThan(60);
  });

  it('is refused where the head is shut in', () => {
    expect(pilot.planMeal({ width: 8, height: 8, body: [0, 1, 9, 8, 16, 24], food: 63 })).toEqual({
      ok: false,
      problem: 'no-safe-way',
    });
  });
});

describe('one meal', () => {
  it('goes straight to food that is straight ahead', () => {
    expect(pilot.planMeal({ ...start(20, 20), food: 26 })).toEqual({ ok: true, value: [24, 25, 26] });
  });

  it('depends on the position alone', () => {
    const field = start(10, 10);
    const answers = () => freeCells(field).map((food) => pilot.planMeal({ ...field, food }));
    const before = answers();
    playOut(field, atRandom, 1);
    expect(answers()).toEqual(before);
    playOut(start(8, 8), atRandom, 1);
    expect(answers()).toEqual(before);
  });

  it('hands out nothing that a later meal changes', () => {
    const field = start(10, 10);
    const kept = freeCells(field).map((food) => pilot.planMeal({ ...field, food }));
    expect(kept).toEqual(freeCells(field).map((food) => new Pilot().planMeal({ ...field, food })));
  });

  it.each([
    ['field-size', { width: 7 }],
    ['field-size', { height: 41 }],
    ['field-size', { width: 8.5 }],
    ['no-body', { body: [] }],
    ['body-off-field', { body: [64, 56] }],
    ['body-off-field', { body: [Number.NaN] }],
    ['body-overlaps', { body: [0, 1, 0] }],
    ['body-broken', { body: [0, 2] }],
    ['body-broken', { body: [8, 7] }],
    ['food-off-field', { food: -1 }],
    ['food-on-body', { food: 8 }],
  ])('is refused as %s for %j', (problem, change) => {
    expect(pilot.planMeal({ ...start(8, 8), food: 30, ...change })).toEqual({ ok: false, problem });
  });
});
