// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { starsOf } from '../../../../src/core/stars.ts';
import { card } from '../../../../src/games/slide/index.ts';
import { path } from '../../../../src/games/slide/play/path/path.ts';
import { STAGES } from '../../../../src/games/slide/play/path/stages.ts';
import { applyMoves, shapeOf, WAYS } from '../../../../src/games/slide/rules/geometry.ts';
import { rules } from '../../../../src/games/slide/rules/rules.ts';
import { boardOf, isAtGoal } from '../../../../src/games/slide/rules/setup.ts';
import { hintsSetting, numbersSetting, pictureSetting } from '../../../../src/games/slide/settings.ts';
import { isHome } from '../../../../src/games/slide/solver/method/board.ts';
import { faultOf } from '../../../../src/games/slide/solver/method/judge.ts';
import { nextStep, wayToGoal } from '../../../../src/games/slide/solver/method/method.ts';
import { reviewGame } from '../../../../src/games/slide/solver/method/study/review.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { act, choose, mountGame, press, remountGame, status } from '../../../app/mount.ts';
import { expectSoundPath, stagesOf } from '../../solutions.ts';
import { timed } from '../timed.ts';
import solutions from './path-solutions.json';

vi.mock('../../../../src/games/slide/play/engine.ts', () => import('../engine-in-thread.ts'));

const PACE = 900;
const stages = stagesOf(path);
const open = (id: string) => mountGame(card, `stage=${stages.findIndex((stage) => stage.id === id) + 1}`);
const until = (condition) => vi.waitUntil(condition, { interval: 1 });
const said = () => $('[aria-live]').text().trim();
const words = () => $('[data-lesson]').text();
const KEYS = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
const key = (name: string) =>
  document.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${name}`, bubbles: true, cancelable: true }));
const keys = (moves: string) => [...moves].map((move) => key(KEYS[move]));
async function hint() {
  act('hint');
  await until(() => $('[data-hinted]').length);
}

test('every stage has a solution for three stars, at a tap in 0.9 seconds', () => {
  const logs = Object.fromEntries(Object.entries(solutions).map(([id, moves]) => [id, timed(moves, PACE)]));
  expectSoundPath(card, rules, path, logs, { least: PACE, mean: PACE });
});

test('each chapter after the lessons gets harder with every stage, and no board is too large to go without numbers', () => {
  for (const chapter of path.chapters.slice(1)) {
    const lengths = chapter.stages.map(({ id }) => solutions[id].length);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
  }
  for (const { setup } of stages) expect(Math.max(...Object.values(shapeOf(boardOf(setup))))).toBeLessThanOrEqual(6);
});

test.each(STAGES.lessons)('$id allows no move that makes the way longer, and allows every hint', ({ setup }) => {
  const start = rules.start(setup);
  const most = wayToGoal(start).length;
  const reached = new Map([[String(start.tiles), start]]);
  for (const state of reached.values()) {
    if (isAtGoal(state)) continue;
    expect(state.moves + wayToGoal(state).length).toBeLessThanOrEqual(most);
    // A hint keeps to its step, and does not plan anew after each move.
    expect(faultOf(state, nextStep(state).moves.slice(0, wayToGoal(state).length))).toBeUndefined();
    for (const way of WAYS) {
      const next = applyMoves(state, way);
      if (next && !faultOf(state, way)) reached.set(String(next.tiles), { ...state, ...next, moves: state.moves + 1 });
    }
  }
});

test('in the lessons on pushing, every wrong push would move a tile that is in its place, as they say', () => {
  for (const { id, setup } of STAGES.lessons.slice(0, 2)) {
    for (let count = 0; count < solutions[id].length; count++) {
      const board = applyMoves(boardOf(setup), solutions[id].slice(0, count));
      const pushes = WAYS.flatMap((way) => [1, 2, 3].map((length) => way.repeat(length)));
      const faults = pushes.filter((push) => applyMoves(board, push)).flatMap((push) => faultOf(board, push) ?? []);
      const stray = faults.filter(({ tile }) => !isHome(board, tile));
      expect([faults.length > 0, stray]).toEqual([true, []]);
    }
  }
});

test.each(STAGES.lessons)(
  '$id is won by keyboard on what a screen reader is told, with wrong moves',
  async ({ id }) => {
    const { runner } = (await open(id)).screen.shown;
    expect(said().startsWith(words())).toBe(true);
    while (status() !== 'won') {
      const { state } = runner;
      for (const tile of words().match(/\d+/g) ?? []) expect($(`[data-tile=${tile}]`).is('.aim, .named')).toBe(true);
      const wrong = WAYS.find((way) => applyMoves(state, way) && faultOf(state, way));
      if (wrong) {
        keys(wrong);
        expect(runner.state).toBe(state);
        expect(words()).toMatch(new RegExp(`ile ${$('.wrong').attr('data-tile')} `));
        expect(said().startsWith(words())).toBe(true);
      }
      const [, way] = /Slide tile \d+ (\w+)\.$/.exec(said());
      keys(way[0].toUpperCase());
      expect([runner.state.moves, $('.wrong, .correction, [data-hinted]').length]).toEqual([state.moves + 1, 0]);
    }
    expect(starsOf(recentResults().at(-1))).toBe(3);
  },
);

test('a lesson that ends on a mixed-up picture says on its result what was reached', async () => {
  const { runner, controls } = (await open('one-tile')).screen.shown;
  while (status() !== 'won') keys(/Slide tile \d+ (\w)/.exec(said())[1].toUpperCase());
  expect(controls.summary([], runner.signal).lead[0].text()).toMatch(/^Tile 1 is in its place/);
});

test('a lesson goes on after a reload, and its marks come back after a hint, which aims at its goal', async () => {
  hintsSetting.set('shortest');
  const { leave } = await open('last-two');
  while (!words().startsWith('Leave tile 2')) $('[data-arrow]')[0].click();
  leave();
  await remountGame(card, 'stage=5');
  expect(words()).toBe('Leave tile 2 where it is, and bring 3 just below it.');
  await hint();
  expect([$('[data-hint]').text(), $('.hint button').text()]).toEqual([words(), 'Show me']);
  $('[data-hint]')[0].click();
  expect([$('[data-arrow]').length, $('[data-hinted]').length]).toEqual([1, 0]);
});

test('a lesson on a whole board offers no way but the method’s', async () => {
  await open('whole-method');
  await hint();
  expect($('.hint button').text()).toBe('Show me');
  await choose('menu');
  expect($('.sheet').text()).not.toContain('Solve it for me');
});

test('the review of a partial goal sets the moves beside the method’s to that goal', () => {
  const { id, setup } = STAGES.lessons[2];
  const { phases, waste } = finishJob(reviewGame({ setup, ...timed(solutions[id], PACE) }, []));
  expect([phases.map(({ moves, method }) => [moves, method]), waste]).toEqual([[[11, 11]], []]);
});

test.each([...STAGES.lessons, ...STAGES.limits])('hints win $id', async ({ id }) => {
  // Neither choice may lead to a move that a lesson declines, or beyond a limit.
  hintsSetting.set(STAGES.lessons.some((lesson) => lesson.id === id) ? 'shortest' : 'method');
  await open(id);
  while (status() === 'ready' || status() === 'playing') {
    if ($('[data-hinted]').length === 0) await hint();
    $('[data-hinted]')[0].click();
    expect($('.correction')).toHaveLength(0);
  }
  expect(starsOf(recentResults().at(-1))).toBe(1);
});

test('a limit is counted, a hint says when it is out of reach, and the last move can be undone', async () => {
  const { screen } = await open('first-limit');
  keys('DUDUDUDUDUDUDUD');
  expect($('main').text()).toContain('15/16');
  await hint();
  expect($('[data-hint]').text()).toMatch(/don’t have that many left/);
  expect($('.hint button')).toHaveLength(0);
  // A push of two, of which one is left.
  $('[data-tile=7]')[0].click();
  expect([status(), screen.shown.runner.state.moves]).toEqual(['lost', 16]);
  await until(() => $('.result').length);
  expect($('.result').text()).toContain('The moves ran out');
  expect($('.slide-par')).toHaveLength(0);
  act('undo');
  await until(() => status() !== 'lost');
  expect(screen.shown.runner.state.moves).toBe(15);
});

test('a stage without numbers keeps its picture and has none, whatever the player has chosen', async () => {
  numbersSetting.set(true);
  await open('cat-by-eye');
  pictureSetting.set('plain');
  expect($('.numbered, .plain')).toHaveLength(0);
  expect($('.slide-side :disabled')).toHaveLength(2);
  numbersSetting.set(false);
  pictureSetting.set(null);
});

test('the gallery locks a gift, and says which chapter gives it', async () => {
  await open('first-alone');
  press('Picture');
  await until(() => $('.slide-gallery .locked').length === 6);
  $('.slide-gallery [value=penguins]')[0].click();
  expect(pictureSetting.get()).toBe(null);
  expect($('.toast').text()).toBe('Finish chapter 3 of the path: Tall and wide');
});
