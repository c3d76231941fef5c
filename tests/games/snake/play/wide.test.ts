// @vitest-environment jsdom
import fc from 'fast-check';
import $ from 'jquery';
import { beforeEach, expect, test, vi } from 'vitest';
import { HEADINGS, neighbour } from '../../../../src/games/snake/rules/geometry.ts';
import { MODES, SIZES } from '../../../../src/games/snake/rules/setup.ts';
import { turnedCell, turnedState, uprightHeading } from '../../../../src/games/snake/view/turning.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { status } from '../../../app/mount.ts';
import { eating, record, setupOf } from '../games.ts';
import { haveResult, head, open, pass, type, withFakeTime } from './field.ts';

withFakeTime();
beforeEach(() => haveResult('classic-14x20-quick', 3));

/** Gives every box this size, and returns the way to change it. */
function inRoom(width: number, height: number) {
  const reports = new Set();
  let contentRect = { width, height };
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(private report) {}
      observe() {
        reports.add(this.report);
        queueMicrotask(() => reports.has(this.report) && this.report([{ contentRect }]));
      }
      disconnect() {
        reports.delete(this.report);
      }
    },
  );
  return (width: number, height: number) => {
    contentRect = { width, height };
    for (const report of reports) report([{ contentRect }]);
  };
}

test('a turned field is the same game: each way on the screen leads where the rules’ way does', () => {
  const setups = fc.record({ mode: fc.constantFrom(...MODES), seed: fc.nat() });
  fc.assert(
    fc.property(setups, fc.constantFrom(...Object.values(SIZES)), (setup, size) => {
      const { states } = record(setupOf({ ...setup, ...size }), eating(3), ({ steps }) => steps === 40);
      for (const state of states) {
        const seen = turnedState(state);
        expect(uprightHeading(state.field, seen.heading)).toBe(state.heading);
        expect(HEADINGS.map((way) => neighbour(seen.field, seen.body[0], way))).toEqual(
          HEADINGS.map((way) =>
            turnedCell(state.field, neighbour(state.field, state.body[0], uprightHeading(state.field, way))),
          ),
        );
      }
    }),
    { numRuns: 30 },
  );
});

test('a wide room shows a wide field, which is steered as it is seen and counts for the same level', async () => {
  inRoom(800, 400);
  await open();
  const heads = [head()];
  for (const key of ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowDown']) {
    const from = head();
    type(key);
    while (head() === from) await pass(20);
    heads.push(head());
  }
  expect(heads).toEqual(['10,9', '11,9', '11,8', '10,8', '9,8', '9,9']);
  await pass(2000);
  expect([head(), recentResults().at(-1).level]).toEqual(['9,13', 'classic-14x20-quick']);
  type(' ');
  await pass(0);
  expect(status()).toBe('playing');
});

test('a field that turns in play pauses, and goes on from the same place', async () => {
  const resize = inRoom(400, 800);
  await open();
  type(' ');
  await pass(400);
  expect(head()).toBe('6,10');
  resize(400, 700);
  expect(status()).toBe('playing');
  resize(800, 400);
  expect([status(), head()]).toEqual(['paused', '10,7']);
  type('p');
  type('ArrowLeft');
  await pass(1950);
  expect(head()).toBe('9,7');
});

test.each([
  [14, 20],
  [9, 30],
])('a link’s %i×%i field is never turned, nor restarted or dealt again so', async (width, height) => {
  inRoom(800, 400);
  const { screen } = await open(`width=${width}&height=${height}`);
  const heads = [head()];
  for (const next of [() => screen.restart(), () => screen.playAgain()]) {
    next();
    await pass(0);
    heads.push(head());
  }
  expect(heads).toEqual(Array(3).fill(`4,${height / 2}`));
  expect($('canvas').prop('width') / $('canvas').prop('height')).toBe(width / height);
});
