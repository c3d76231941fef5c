import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HELP, UNDO, writeLog } from '../../src/core/log.ts';
import { openRun, Replay } from '../../src/core/replay.ts';
import { startRun } from './samples.ts';
import { countRules, walkRules } from './small-games.ts';

const quiet = { before() {}, after() {} };

describe('a game of moves', () => {
  test('the clock runs from the first move to the last, and not while held', () => {
    const { live, clock } = startRun(countRules, 5);
    clock.now += 900;
    live.act(1);
    clock.now += 100;
    live.hold(true);
    clock.now += 60_000;
    live.hold(false);
    clock.now += 20;
    live.act(UNDO);
    clock.now += 3;
    live.act(2);
    live.act(3);
    clock.now += 4000;
    expect([live.head.status, live.run.time]).toEqual(['won', 123]);
  });

  test('a refused action leaves no trace', () => {
    const { live } = startRun(countRules, 1);
    expect([live.act(9), live.act(UNDO), live.run.log]).toEqual([false, false, '']);
    live.act(1);
    expect([live.act(1), live.act(HELP), live.act(UNDO)]).toEqual([false, false, false]);
  });

  test('undo and replay agree with a plain stack of moves, at every step', () => {
    const actions = fc.array(fc.constantFrom(1, 1, 2, 3, 7, UNDO, UNDO, HELP), { maxLength: 400, size: 'max' });
    fc.assert(
      fc.property(actions, (list) => {
        const { live, clock } = startRun(countRules, 10_000);
        const stack: number[] = [];
        const totals = [0];
        for (const action of list) {
          clock.now += 16.7;
          if (!live.act(action)) continue;
          if (action === UNDO) stack.pop();
          else if (action !== HELP) stack.push(action);
          totals.push(stack.reduce((sum, move) => sum + move, 0));
        }
        const replay = Replay.of(countRules, live.run);
        expect(totals.map((_, index) => replay.at(index).head.state.total)).toEqual(totals);
        expect(live.head.state.total).toBe(totals.at(-1));
        expect(replay.end.head.helped).toBe(live.head.helped);
      }),
    );
  });
});

describe('a game that ticks', () => {
  test.each([60, 90, 144])('takes the same steps in two seconds at %i Hz', (rate) => {
    const { live } = startRun(walkRules, 10_000);
    live.act(1);
    for (let frame = 0; frame < 2 * rate; frame++) live.advance(1000 / rate, 1, quiet);
    expect(live.head.state.steps).toBe(8);
  });

  test('does not catch up after a stall', () => {
    const { live } = startRun(walkRules, 10_000);
    live.act(1);
    for (let stall = 1; stall <= 300; stall++) {
      const before = live.head.state.steps;
      live.advance(5000, 1, quiet);
      expect(live.head.state.steps - before).toBeLessThanOrEqual(1);
    }
  });

  test('replays to the same state from its log, whatever the frames were', () => {
    const frames = fc.array(
      fc.tuple(fc.double({ min: 0, max: 300, noNaN: true }), fc.option(fc.nat(3), { freq: 2 }), fc.constantFrom(1, 16)),
      {
        maxLength: 200,
        size: 'max',
      },
    );
    fc.assert(
      fc.property(frames, (list) => {
        const { live } = startRun(walkRules, 300);
        for (const [length, move, pace] of list) {
          if (move !== null) live.act(move);
          live.advance(length, pace, { before: () => pace > 1 && live.act(2), after() {} });
        }
        const replay = Replay.of(walkRules, live.run);
        expect(replay.end.head).toEqual(live.head);
        const half = replay.at(replay.end.index >> 1);
        expect(Replay.of(walkRules, replay.upTo(half)).end.head.state).toEqual(half.head.state);
      }),
    );
  });

  test('a game ends at the limit of steps with its score, and can still be opened and wound', () => {
    const endless = { ...walkRules, status: ({ stride }) => (stride ? 'playing' : 'ready') };
    const { live } = startRun(endless, 1);
    live.act(1);
    for (let frame = 0; frame < 2000; frame++) live.advance(100, 1000, quiet);
    expect([live.head.status, live.head.state.place, live.act(2)]).toEqual(['lost', 1_999_999, false]);
    const { replay } = openRun(endless, live.run).value;
    expect([replay.end.head.status, replay.at(1_234_567).head.state.place]).toEqual(['lost', 1_234_566]);
  });

  test('a made-up time cannot ask for endless work', () => {
    const endless = { ...walkRules, status: ({ stride }) => (stride ? 'playing' : 'ready') };
    expect(
      Replay.of(endless, { setup: { goal: 1 }, log: writeLog([{ at: 0, action: 1 }]), time: 2 ** 50 }),
    ).toBeUndefined();
  });
});

test.each([
  [{ rules: 2 }, 'newer'],
  [{ setup: { goal: -1 } }, 'damaged'],
  [{ log: writeLog([{ at: 0, action: 9 }]) }, 'damaged'],
  [{ log: writeLog([{ at: 50, action: 1 }]), time: 49 }, 'damaged'],
])('a run with %j is %s', (change, problem) => {
  expect(openRun(countRules, { ...startRun(countRules, 5).live.run, ...change })).toEqual({ ok: false, problem });
});
