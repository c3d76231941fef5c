// @vitest-environment jsdom
import $ from 'jquery';
import { beforeEach, expect, test, vi } from 'vitest';
import { readAddress } from '../../../../src/core/address.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { card } from '../../../../src/games/snake/index.ts';
import { perfectField } from '../../../../src/games/snake/play/deals.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { modeSetting, speedSetting } from '../../../../src/games/snake/settings.ts';
import { perfectGame } from '../../../../src/games/snake/solver/autopilot/perfect-game.ts';
import { playSound } from '../../../../src/platform/audio.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { savesOf, writeSave } from '../../../../src/platform/storage/saves.ts';
import { pilotedRun } from '../../../../tools/browser/play-snake.ts';
import { choose, press, status } from '../../../app/mount.ts';
import { eating, record, runOf, setupOf } from '../games.ts';
import { cue, haveResult, head, open, pass, plugIn, resume, touch, type, withFakeTime } from './field.ts';

// The plan comes slowly, so that the game has to wait for it.
const worker = vi.hoisted(() => ({ isDead: false }));
vi.mock('../../../../src/games/snake/play/engine.ts', () => ({
  async askEngine(_name, from, signal, onProgress) {
    for (const meal of perfectGame(from)) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      if (worker.isDead) throw new Error('The solver does not answer.');
      if (signal.aborted) return;
      onProgress(meal);
    }
  },
}));

vi.mock('../../../../src/platform/audio.ts', { spy: true });

// Without a path, no offer of lessons takes the place of the level's name.
card.stageCount = undefined;

withFakeTime();
beforeEach(() => {
  worker.isDead = false;
});

test('a newcomer’s field waits, says how to start beside the field, and never crashes unsteered', async () => {
  await open();
  await pass(2000);
  expect([status(), head(), $('canvas').attr('data-length')]).toEqual(['ready', '4,10', '4']);
  expect(savesOf('snake')[0].setup).toMatchObject({ mode: 'wrap', width: 14, height: 20, speed: 'classic' });
  expect([cue(), $('.snake-room').text()]).toEqual(['Tap to start. Swipe to steer.', '']);
  type(' ');
  await pass(10_000);
  expect([status(), cue()]).toEqual(['playing', '']);
});

test.each([
  ['width=7&height=9', 'width must be a whole number from 8 to 40, not “7”'],
  ['width=9&height=41', 'height must be a whole number from 8 to 40, not “41”'],
  ['width=8.5&height=9', 'not “8.5”'],
  [`width=<b>${'x'.repeat(99)}&height=9`, `not “<b>${'x'.repeat(37)}”`],
  ['width=9', 'lacks the field’s “height”'],
])('the link %s is refused with its cause', async (query, cause) => {
  await open(query);
  expect($('[role=alert]').text()).toContain(cause);
});

test.each([60, 90, 144])('the snake takes four steps a second at %i Hz', async (rate) => {
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(performance.now()), 1000 / rate));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const { leave } = await open(readAddress('#/snake?width=40&height=9).').query);
  type(' ');
  await pass(5100);
  expect(head()).toBe('24,4');
  leave();
});

test('WASD steers by place, and by letter in either case on a keyboard that has no places', async () => {
  await open('width=16&height=16');
  type('W');
  type('ф', { code: 'KeyA' });
  await pass(600);
  expect(head()).toBe('3,7');
});

test.each([
  ['Colemak', 'wars'],
  ['Dvorak', ',aoe'],
  ['AZERTY', 'zqsd'],
  ['Workman', 'dash'],
])('on %s the places of WASD steer, and its letters elsewhere do not', async (_, [up, left, down, right]) => {
  await open('width=16&height=16');
  type(' ');
  await pass(50);
  const visited = [];
  for (const [key, code] of [
    ['w', 'KeyZ'],
    [up, 'KeyW'],
    [right, 'KeyD'],
    [down, 'KeyS'],
    [down, 'KeyS'],
    [left, 'KeyA'],
  ]) {
    type(key, { code });
    await pass(250);
    visited.push(head());
  }
  expect(visited).toEqual(['5,8', '5,7', '6,7', '6,8', '6,9', '5,9']);
});

test('losing the gamepad pauses a game alone too, but not one that waits', async () => {
  const pad = { buttons: [], axes: [0, 0] };
  const pads = plugIn(pad);
  await open('width=16&height=16');
  pads[0] = null;
  await pass(40);
  expect(status()).toBe('ready');
  pads[0] = pad;
  window.dispatchEvent(new Event('gamepadconnected'));
  type(' ');
  await pass(100);
  pads[0] = null;
  await pass(40);
  expect(status()).toBe('paused');
});

test.each([
  [['Up', 'Down'], '6,10'],
  [['Up', 'Right'], '8,8'],
  [['Down', 'Right', 'Up', 'Left'], '6,6'],
])('of %j in the countdown the last turn stands, also over one from before the pause', async (ways, place) => {
  await open('width=16&height=16');
  type(' ');
  await pass(550);
  for (const key of ['ArrowUp', 'p', 'p', ...ways.map((way) => `Arrow${way}`)]) type(key);
  await pass(1800 + 550);
  expect(head()).toBe(place);
});

test('a gamepad starts, steers by pad and stick, and pauses', async () => {
  const pad = { buttons: [], axes: [0, 0] };
  plugIn(null, pad);
  const push = async (button: number) => {
    pad.buttons[button] = { pressed: true };
    await pass(40);
    pad.buttons = [];
  };
  await open('width=16&height=16');
  await push(0);
  await push(13);
  pad.axes = [-1, 0.2];
  await pass(550);
  expect(head()).toBe('3,9');
  await push(9);
  expect(status()).toBe('paused');
});

test('a key or finger that was still steering at the crash does not restart, but a fresh tap does', async () => {
  await open('width=8&height=8');
  type(' ');
  await pass(900);
  touch('down');
  await pass(200);
  touch('up');
  type(' ', { repeat: true });
  type('ArrowUp');
  touch('down');
  touch('up');
  await pass(450);
  type(' ');
  touch('down');
  press('New');
  await pass(300);
  touch('up');
  await pass(0);
  expect(status()).toBe('lost');
  touch('down');
  touch('up');
  await pass(0);
  expect([status(), head()]).toEqual(['playing', '4,4']);
});

test('a game comes back paused, and takes a turn during the countdown', async () => {
  const { leave } = await open('width=16&height=16');
  type(' ');
  await pass(600);
  leave();
  await open();
  expect([status(), head()]).toEqual(['paused', '6,8']);
  type(' ');
  type('ArrowUp');
  await pass(1700);
  expect(head()).toBe('6,8');
  await pass(350);
  expect(head()).toBe('6,7');
});

test('a peaceful game waits at the edge until it is finished', async () => {
  await resume(runOf(record(setupOf({ mode: 'peaceful' }), eating(2)).recording));
  await pass(5000);
  expect(status()).toBe('playing');
  press('Finish');
  expect(recentResults().at(-1)).toMatchObject({ level: 'peaceful-10x10-classic', score: 2 });
});

test('a friend’s run is a ghost, whose lead is shown', async () => {
  const { recording, state } = record(setupOf({ mode: 'peaceful' }), eating(2));
  const rival = {
    outcome: 'lost',
    time: recording.time,
    moves: state.steps,
    helped: false,
    log: recording.log,
  };
  writeSave(runOf({ ...recording, log: '', time: 0 }, { purpose: { kind: 'challenge', rival } }));
  await open();
  expect(cue()).toMatch(/^Tap to start/);
  type(' ');
  expect(cue()).toBe('You and the ghost are even');
  await pass(recording.time + 100);
  expect(cue()).toBe('The ghost leads by 2');
});

test('a perfect game that was left between meals goes on at 16× to a full field, for no record', async () => {
  const run = pilotedRun(setupOf({ width: 9, height: 9 }), 30);
  const replay = Replay.of(rules, run);
  await resume({ ...run, ...replay.upTo(replay.at(replay.end.index - 3)) });
  for (const pace of [1, 2, 4, 8]) press(`Speed ${pace}×`);
  await pass(25_000);
  expect([status(), $('canvas').attr('data-length')]).toEqual(['won', '81']);
  expect(recentResults().at(-1).helped).toBe(true);
});

test('steering takes over from the autopilot, at the normal speed', async () => {
  const { screen } = await open('width=40&height=40');
  await choose('menu', 'Watch a perfect game');
  await pass(1000);
  expect(cue()).toMatch(/^Autopilot/);
  type('ArrowRight');
  expect(cue()).toBe('');
  const { steps } = screen.shown.runner.state;
  await pass(500);
  expect(screen.shown.runner.state).toMatchObject({ isPiloted: false, steps: steps + 2 });
  expect(screen.shown.runner.resultAt(0).helped).toBe(true);
});

async function watch() {
  await choose('menu', 'Watch a perfect game');
  await pass(1000);
}

test.each(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'])(
  'taking over at 16× by %s counts down, and the first step is safe',
  async (key) => {
    const { screen } = await open('width=8&height=8');
    for (let wait = 0; wait < 500; wait += 50) {
      await screen.start(perfectField({ width: 8, height: 8 }));
      await pass(3000);
      for (const pace of [1, 2, 4, 8]) press(`Speed ${pace}×`);
      await pass(wait);
      type(key);
      const { steps } = screen.shown.runner.state;
      await pass(1700);
      expect([status(), $('.countdown').text(), screen.shown.runner.state.steps]).toEqual(['paused', '1', steps]);
      while (status() !== 'lost' && screen.shown.runner.state.steps === steps) await pass(20);
      expect(screen.shown.runner.state).toMatchObject({ status: 'playing', isPiloted: false });
      while (status() !== 'lost') await pass(250);
    }
  },
);

test('after a perfect game, New deals the player’s own level', async () => {
  modeSetting.set('portals');
  speedSetting.set('fast');
  await open();
  const level = $('.caption').text();
  await watch();
  expect($('.caption').text()).not.toBe(level);
  press('New');
  await pass(0);
  expect($('.caption').text()).toBe(level);
});

test('a perfect game that was restarted is still followed by the player’s own level', async () => {
  const { screen } = await open();
  const level = $('.caption').text();
  await watch();
  screen.restart();
  await pass(0);
  type(' ');
  await pass(4000);
  expect([status(), screen.shown.runner.run.purpose.kind]).toEqual(['playing', 'watch']);
  expect($('.caption').text()).toContain('Classic · 14×20 · Steady');
  type('n');
  await pass(0);
  expect($('.caption').text()).toBe(level);
});

test('the autopilot eats softly at 1×, and with no sound at speed', async () => {
  await open();
  await watch();
  await pass(10_000);
  expect(new Set(playSound.mock.calls.flat().map(({ volume }) => volume))).toEqual(new Set([0.04]));
  press('Speed 1×');
  playSound.mockClear();
  const length = Number($('canvas').attr('data-length'));
  await pass(10_000);
  expect(Number($('canvas').attr('data-length'))).toBeGreaterThan(length);
  expect(playSound).not.toHaveBeenCalled();
});

test('an autopilot whose worker dies pauses, and goes on when the game does', async () => {
  await open();
  worker.isDead = true;
  await watch();
  expect([status(), $('.busy-sign').length, $('[role=alert]').text()]).toEqual([
    'paused',
    0,
    expect.stringContaining('could not plan'),
  ]);
  worker.isDead = false;
  type('p');
  await pass(20_000);
  expect(status()).toBe('playing');
  expect(Number($('canvas').attr('data-length'))).toBeGreaterThan(5);
});

test.each([[['Finish']], [['New', 'Start new game']]])('a paused peaceful game keeps its score by %j', async (keys) => {
  writeSave(runOf(record(setupOf({ mode: 'peaceful' }), eating(2)).recording));
  await open();
  expect(status()).toBe('paused');
  for (const key of keys) {
    press(key);
    await pass(0);
  }
  expect(recentResults()).toMatchObject([{ outcome: 'lost', score: 2 }]);
});

test.each([
  ['friend', 2, 9000, /^You beat 2 pointsSame score, and you were quicker: .+ against .+$/],
  ['friend', 2, -1, /^Still to beat: 2 pointsSame score, but you were slower: /],
  ['friend', 2, 0, /^A draw with your friend: 2 points$/],
  ['self', 1, 0, /^New recordYou beat the ghost’s 1 point$/],
  ['self', 3, 0, /^Still to beat: 3 points$/],
])('the result against %s with %i points, %i ms later, says who won and why', async (who, score, later, news) => {
  const { recording } = record(setupOf({ mode: 'peaceful' }), eating(2));
  const rival = { outcome: 'lost', score, time: recording.time + later, moves: 9, helped: false };
  if (who === 'self') haveResult('peaceful-10x10-classic', score);
  writeSave(runOf(recording, { purpose: { kind: who === 'self' ? 'race' : 'challenge', rival } }));
  await open();
  press('Finish');
  await pass(1000);
  expect($('.result .news').text()).toMatch(news);
});

test('a game between meals is saved every few seconds', async () => {
  await open('width=40&height=9');
  type(' ');
  await pass(4500);
  expect(savesOf('snake')[0].time).toBeGreaterThan(3900);
});

test('leaving stops every timer and frame', async () => {
  const { leave } = await open();
  type(' ');
  await pass(1000);
  expect(vi.getTimerCount()).toBeGreaterThan(0);
  leave();
  // jsdom tells of the last save by a timer of its own.
  await pass(1);
  expect(vi.getTimerCount()).toBe(0);
});
