// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { openRun } from '../../../../src/core/replay.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { perfectGame } from '../../../../src/games/snake/solver/autopilot/perfect-game.ts';
import { playSound } from '../../../../src/platform/audio.ts';
import { vibrate } from '../../../../src/platform/haptics.ts';
import { pilotedRun } from '../../../../tools/browser/play-snake.ts';
import { status } from '../../../app/mount.ts';
import { eating, record, runOf, setupOf, shortOf } from '../games.ts';
import { cue, ending, haveResult, open, pass, resume, touch, type, withFakeTime } from './field.ts';

vi.mock('../../../../src/platform/audio.ts', { spy: true });
vi.mock('../../../../src/platform/haptics.ts', { spy: true });
const askEngine = vi.hoisted(() => vi.fn());
vi.mock('../../../../src/games/snake/play/engine.ts', () => ({ askEngine }));

withFakeTime();

const LEVEL = 'classic-10x10-classic';
const counters = () =>
  $('.counters p')
    .map((_, counter) => counter.textContent)
    .get();
const pieces = (kind = 'i') => $(`.snake-effects ${kind}`).length;
const beforeMeal = (meal: number, more = {}) =>
  shortOf(record(setupOf(), eating(meal), ({ score }) => score === meal).recording, 100, more);

test('the best of the level in play is shown, once there is one', async () => {
  haveResult('classic-10x10-fast', 30);
  haveResult(LEVEL, 20, { helped: true });
  const { leave } = await open('width=10&height=10');
  expect(counters()).toEqual(['Score: 0']);
  leave();
  haveResult(LEVEL, 7);
  await open();
  expect(counters()).toEqual(['Score: 0', 'Record: 7']);
});

test('a day’s board shows no best', async () => {
  const { screen, leave } = await open('today=2026-12-21');
  haveResult(rules.level(screen.shown.runner.run.setup), 11, { outcome: 'won', score: undefined });
  leave();
  await open('today=2026-12-21');
  expect(counters()).toEqual(['To go: 15']);
});

test.each([
  ['equals the best', 3, {}, 3, false],
  ['passes the best', 2, {}, 3, true],
  ['is further past the best', 1, {}, 3, false],
  ['passes the best in practice', 2, { counts: false }, 2, false],
  ['passes the best on a friend’s board', 2, { purpose: { kind: 'given' } }, 2, false],
])('a third meal that %s', async (_, best, more, shown, isNews) => {
  $.fx.off = false;
  haveResult(LEVEL, best);
  await resume(beforeMeal(3, more));
  await pass(150);
  expect(counters()).toEqual(['Score: 3', `Record: ${shown}`]);
  expect([cue() === 'New record!', pieces('.star') > 0, pieces('.crumb') > 0]).toEqual([isNews, isNews, !isNews]);
  expect($('.tray').hasClass('gilded')).toBe(shown > best);
  expect(vibrate.mock.calls).toEqual([[isNews ? expect.any(Array) : 12]]);
  await pass(720);
  expect(pieces('.star, .crumb')).toBe(0);
});

test('with motion off nothing flies, and a new best is still told', async () => {
  haveResult(LEVEL, 2);
  await resume(beforeMeal(3));
  await pass(150);
  expect([pieces(), cue()]).toEqual([0, 'New record!']);
  await pass(2000);
  expect(cue()).toBe('');
});

test('a swerve at the edge is marked, and one straight after it is not', async () => {
  await resume(
    runOf(
      record(
        setupOf({ seed: 2 }),
        () => undefined,
        ({ steps }) => steps === 5,
      ).recording,
    ),
  );
  type('ArrowUp');
  await pass(300);
  expect([pieces('.graze'), vibrate.mock.calls.length]).toEqual([1, 1]);
  await pass(1000);
  type('ArrowLeft');
  await pass(250);
  expect([$('canvas').attr('data-head'), pieces(), vibrate.mock.calls.length]).toEqual(['8,0', 0, 1]);
});

const SMALLEST = setupOf({ width: 8, height: 8 });
const perfect = pilotedRun(SMALLEST, 64);
const headings = [...perfectGame(rules.start(SMALLEST))].flat();
const filled = record(SMALLEST, ({ steps }) => headings[steps]).recording;

test('a full field is celebrated for under a second, and a tap after the first look starts the next game', async () => {
  $.fx.off = false;
  const { leave } = await resume(shortOf(filled, 100));
  await pass(150);
  expect([status(), pieces('.star') > 0]).toEqual(['won', true]);
  await pass(900);
  expect(pieces()).toBe(0);
  leave();

  await resume(shortOf(filled, 100, { id: 'again' }));
  await pass(150);
  expect(status()).toBe('won');
  await pass(800);
  touch('down');
  touch('up');
  await pass(0);
  expect([status(), pieces()]).toEqual(['playing', 0]);
});

test.each([
  ['crash', runOf(record(setupOf(), eating(3)).recording), 'lost', 'hit the edge'],
  ['full field', runOf(filled), 'won', 'fills the whole field'],
  ['perfect game', runOf(perfect), 'won', 'The autopilot played'],
])('a finished %s that is shown again tells how it ended, and then rests', async (_, run, outcome, words) => {
  $.fx.off = false;
  haveResult(LEVEL, 1);
  const { screen } = await open();
  screen.show(openRun(rules, run).value);
  const frames = vi.spyOn(screen.shown.renderer.tray, 'repaint');
  await pass(100);
  expect([status(), ending(screen), pieces()]).toEqual([outcome, expect.stringContaining(words), 0]);
  expect(cue()).toBe('');
  frames.mockClear();
  await pass(500);
  for (const unused of [frames, playSound, vibrate, askEngine]) expect(unused).not.toHaveBeenCalled();
});
