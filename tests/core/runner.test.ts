import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRun, Replay } from '../../src/core/replay.ts';
import { Runner } from '../../src/core/runner.ts';
import { countRules, walkRules } from './small-games.ts';

const EVENTS = ['changed', 'scored', 'phase', 'helped', 'setupReplaced'] as const;

/** A runner on a clock that the test turns, with all that it has emitted. */
function newRunner(rules, goal: number, fields = {}) {
  const run = {
    format: 2,
    id: 'run',
    game: 'count',
    rules: 1,
    setup: { goal },
    purpose: { kind: 'free' },
    counts: true,
    log: '',
    time: 0,
  };
  const clock = { now: 5000 };
  const lifetime = new AbortController();
  const runner = new Runner(rules, openRun(rules, { ...run, ...fields }).value, () => clock.now, lifetime.signal);
  const told: string[] = [];
  for (const type of EVENTS)
    runner.on(type, (event) => told.push(type === 'changed' ? event.cause : type === 'phase' ? event : type));
  return { runner, clock, told, lifetime };
}

test('each command is told as a change, and then as the phase that it led to', () => {
  const { runner, told } = newRunner(countRules, 4);
  const changes = [];
  runner.on('changed', ({ previous, state }) => changes.push([previous.total, state.total]));
  runner.play(9);
  runner.play(3);
  runner.noteHelp();
  runner.noteHelp();
  runner.undo();
  runner.replaceSetup({ goal: 4 });
  runner.play(2);
  runner.play(2);
  expect(told).toEqual(['move', 'playing', 'helped', 'undo', 'setupReplaced', 'move', 'move', 'won']);
  expect(changes.join(' ')).toBe('0,3 3,0 0,2 2,4');
});

test('no move is taken and no time passes during a pause or a busy spell', async () => {
  const { runner, clock, told } = newRunner(countRules, 9);
  runner.play(1);
  clock.now += 10;
  runner.pause();
  clock.now += 1000;
  expect(runner.play(1)).toBe(false);
  runner.resume();
  const busy = runner.whileBusy(Promise.reject(new Error('No board.')));
  clock.now += 1000;
  expect(runner.play(1)).toBe(false);
  await expect(busy).rejects.toThrow('No board.');
  clock.now += 5;
  expect([runner.time, told]).toEqual([15, ['move', 'playing', 'paused', 'playing', 'busy', 'playing']]);
});

test('a game that ticks comes back paused, and can be steered but stands still during its countdown', () => {
  const first = newRunner(walkRules, 100).runner;
  first.play(1);
  const { runner, told } = newRunner(walkRules, 100, first.run);
  const frames = () => [100, 100, 100].map((length) => runner.advance(length));
  expect(runner.phase).toBe('paused');
  runner.resume();
  runner.play(3);
  frames();
  runner.endCountdown();
  frames();
  expect([runner.state.place, told]).toEqual([3, ['countdown', 'move', 'playing', 'tick', 'scored']]);
});

test.each(['play', 'undo', 'pause', 'resume', 'noteHelp', 'finish', 'advance'])(
  'a listener may not call %s, and the runner goes on',
  (command) => {
    const { runner } = newRunner(countRules, 9);
    runner.on('helped', () => runner[command](1));
    expect(() => runner.noteHelp()).toThrow('while it emits');
    expect(runner.play(1)).toBe(true);
  },
);

test('a controller plays in its turns, each after the events of the last and never inside another', () => {
  const { runner, told } = newRunner(countRules, 3);
  runner.addController({
    takeTurn() {
      told.push('(');
      runner.play(1);
      told.push(')');
    },
  });
  expect(told.join(' ')).toBe('( move playing ) ( move ) ( move won ) ( )');
});

test('a controller steers before each tick, at any pace', () => {
  const { runner } = newRunner(walkRules, 1000);
  runner.addController({ beforeTick: () => runner.play(2) });
  runner.play(1);
  runner.setPace(16);
  runner.advance(100);
  expect(runner.state).toMatchObject({ steps: 6, place: 12 });
});

test('a controller can decline a move before it is made', () => {
  const { runner, told } = newRunner(countRules, 9);
  runner.addController({ allows: (move) => move !== 3 });
  expect([runner.play(3), runner.run.log, told.length, runner.play(2)]).toEqual([false, '', 0, true]);
});

test('a game with a finishing move can be ended during a pause, seen or unseen', () => {
  const rules = { ...countRules, finishingMove: ({ total }) => (total === 2 ? 3 : undefined) };
  for (const [command, events] of [
    ['finish', ['move', 'lost']],
    ['finishUnseen', []],
  ]) {
    const { runner, told } = newRunner(rules, 4);
    expect(runner.canFinish).toBe(false);
    runner.play(2);
    runner.pause();
    told.length = 0;
    runner[command]();
    expect([runner.resultAt(7).outcome, told]).toEqual(['lost', events]);
  }
});

test('once its signal has aborted it does nothing', () => {
  const { runner, told, lifetime } = newRunner(countRules, 9);
  lifetime.abort();
  runner.pause();
  runner.noteHelp();
  expect([runner.play(1), told]).toEqual([false, []]);
});

test('whatever the commands, its events add up to its state, and its log replays to it', () => {
  const commands = fc.array(
    fc.tuple(
      fc.constantFrom('play', 'play', 'advance', 'advance', 'undo', 'pause', 'resume', 'endCountdown', 'noteHelp'),
      fc.nat(3),
    ),
    { maxLength: 150, size: 'max' },
  );
  fc.assert(
    fc.property(fc.constantFrom(countRules, walkRules), commands, (rules, list) => {
      const { runner, clock } = newRunner(rules, 25);
      const seen = { state: runner.state, phase: undefined };
      runner.watchPhase((phase) => Object.assign(seen, { phase }));
      runner.on('changed', ({ previous, state }) => {
        expect(previous).toBe(seen.state);
        seen.state = state;
      });
      for (const [command, value] of list) {
        clock.now += 7;
        runner[command](command === 'advance' ? 40 * value : value);
        expect(seen).toEqual({ state: runner.state, phase: runner.phase });
      }
      expect(Replay.of(rules, runner.run).end.head.state).toEqual(runner.state);
    }),
  );
});

test('a listener can stop a run for good, and stopping lifts a pause', () => {
  const { runner, told } = newRunner(countRules, 9);
  runner.on('changed', () => runner.stop());
  runner.play(1);
  runner.pause();
  expect([runner.play(1), told]).toEqual([false, ['move', 'busy']]);
  const paused = newRunner(countRules, 9);
  paused.runner.pause();
  paused.runner.stop();
  expect(paused.told).toEqual(['paused', 'busy']);
});
