// @vitest-environment jsdom
import $ from 'jquery';
import { beforeEach, expect, test, vi } from 'vitest';
import { readLog } from '../../../../src/core/log.ts';
import { isClean } from '../../../../src/core/stats.ts';
import { card as minesCard } from '../../../../src/games/mines/index.ts';
import { riddleOfRows, riddleSetup } from '../../../../src/games/mines/rules/setup.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { writeSave } from '../../../../src/platform/storage/saves.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { act, choose, mountGame, press, remountGame, status } from '../../../app/mount.ts';
import { worker } from '../engine-in-thread.ts';
import frozen from '../frozen/riddles.json';
import { layoutsOf, type Spelt } from '../riddle-reference.ts';

vi.mock('../../../../src/games/mines/play/engine.ts', () => import('../engine-in-thread.ts'));
beforeEach(() => {
  rereadSettings();
  worker.isDead = false;
});

const card = { ...minesCard, stageCount: undefined };

/** The two 1s prove 2,1 safe. 1,1 is safe too, but nothing shows that yet. */
const SMALL: Spelt = { rule: 'plain', clues: ['11xx', '*21x', 'x2*x'], view: ['11xx', '???x', '????'] };

const cell = (place: string) => $(`[data-cell="${place}"]`);
const tap = (...places: string[]) => {
  for (const place of places) cell(place)[0].click();
};
const flag = (place: string) =>
  cell(place)[0].dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, isPrimary: true, button: 2 }));
const type = (key: string) =>
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
const places = (selector: string) =>
  $(`[data-cell]${selector}`)
    .get()
    .map((each) => each.dataset.cell);
const mistakes = () => $('[data-mistakes]').attr('data-mistakes');
const label = (place: string) => cell(place).attr('aria-label');

function open({ rule, clues, view }: Spelt) {
  const setup = riddleSetup(riddleOfRows(rule, clues, view), 1);
  writeSave({ ...frozen.replays[0], setup, log: '', time: 0 });
  return mountGame(card);
}

test('a lucky guess and a mine alike open nothing, show mines that fit, and count once each', async () => {
  await open(SMALL);
  const layouts = layoutsOf(SMALL).layouts.map((layout) => layout.map((at) => `${at % 4},${Math.floor(at / 4)}`));
  for (const [place, count] of [
    ['1,1', '1'],
    ['0,1', '2'],
    ['1,1', '2'],
  ]) {
    tap(place);
    expect([status(), mistakes(), places('[data-state=open]').length]).toEqual(['playing', count, 5]);
    expect(places('[data-mark=supposed-subject]')).toEqual([place]);
    expect(layouts).toContainEqual(places('[data-mark^=supposed]'));
    expect($('.words').text()).toContain('That was a guess.');
  }
  press('Go on');
  expect([places('[data-mark]'), $('.words').length]).toEqual([[], 0]);
  tap('2,1');
  expect([label('2,1'), mistakes()]).toEqual(['1', '2']);
});

test('flags are free, right or wrong, and a number that they break says so', async () => {
  await open({ ...SMALL, view: ['11xx', '??1x', '????'] });
  flag('1,1');
  expect([mistakes(), places('.dimmed'), places('.broken')]).toEqual(['0', [], []]);
  flag('0,1');
  expect([mistakes(), places('.dimmed'), label('0,0')]).toEqual(['0', [], '1, does not fit your marks']);
  flag('1,1');
  flag('1,2');
  expect([cell('1,1').attr('data-state'), places('.dimmed')]).toEqual(['covered', []]);
});

test('a number dims once each of its cells is open or rightly counted by a flag', async () => {
  await open({ ...SMALL, view: ['11xx', '?21x', '????'] });
  flag('0,1');
  expect([places('.dimmed'), label('2,0')]).toEqual([['0,0', '1,0'], 'safe, no number']);
});

test('a tap on a number lights what it counts, and digs around it only once it is lit', async () => {
  await open({ rule: 'knight', clues: ['1xx', 'xx*', 'xxx'], view: ['1x?', 'xx?', '???'] });
  flag('2,1');
  tap('0,0');
  expect([places('[data-first-light=counted]'), places('[data-state=covered]').length]).toEqual([['2,1', '1,2'], 4]);
  tap('0,0');
  expect([places('[data-mark=supposed-subject]'), mistakes()]).toEqual([['1,2'], '1']);
});

test('pencil marks begin the game and are no further moves, outlast a reload, and are rubbed out in one tap', async () => {
  const { leave } = await open(SMALL);
  act('flag');
  press('Pencil');
  tap('0,1', '1,1', '1,1', '2,2', '2,2', '2,2');
  leave();
  const { screen } = await remountGame(card);
  expect([label('0,1'), label('1,1'), label('2,2')]).toEqual([
    'covered, pencilled as a mine',
    'covered, pencilled as safe',
    'covered',
  ]);
  expect([screen.shown.runner.state.moves, status(), $('[aria-pressed=true]').text()]).toEqual([1, 'paused', 'Pencil']);
  act('pause');
  press('Rub out');
  expect(places('[class^=pencil]')).toEqual([]);
  type('ArrowDown');
  type('m');
  expect(places('.pencil-mine')).toEqual(['0,2']);
  type('Delete');
  expect(places('.pencil-mine')).toEqual([]);
});

test('on a riddle with an address of its own, the pencil starts the clock, and its marks outlast a reload', async () => {
  const { leave } = await mountGame(minesCard, 'stage=55');
  const place = places('[data-state=covered]')[0];
  press('Pencil');
  tap(place);
  expect(status()).toBe('playing');
  leave();
  await remountGame(minesCard, 'stage=55');
  expect(places('.pencil-mine')).toEqual([place]);
});

async function digHinted() {
  act('hint');
  act('hint');
  await vi.waitUntil(() => places('[data-hinted]').length > 0, { interval: 2 });
  tap(places('[data-hinted]')[0]);
}

test('a link deals a riddle with no clock, hints win it, and New deals another of its kind', async () => {
  const { screen } = await mountGame(card, 'riddle=liar&depth=1');
  const first = screen.shown.runner.run.setup;
  expect([location.hash, $('.unmeasured').length, $('[role=grid]').attr('aria-label')]).toEqual([
    '#/mines',
    1,
    expect.stringContaining('Liar riddle'),
  ]);
  press('Pencil');
  while (status() !== 'won') await digHinted();
  const [result] = recentResults();
  expect([result.level, result.mistakes, isClean(result)]).toEqual(['riddle/liar/1', 0, false]);
  screen.playAgain();
  await expect.poll(status).toBe('ready');
  expect(screen.shown.runner.run.setup).toMatchObject({ rule: 'liar', depth: 1 });
  expect(screen.shown.runner.run.setup.clues).not.toBe(first.clues);
});

test('the level sheet starts a riddle, and the next visit plays one until a minefield is chosen', async () => {
  const { screen, leave } = await mountGame(card);
  await expect.poll(status).toBe('ready');
  await choose('level', 'More', 'Riddles');
  $('[data-riddle=cross]')[0].click();
  await expect.poll(() => screen.shown.runner.run.setup.rule).toBe('cross');
  leave();
  for (const key of Object.keys(localStorage)) if (key.includes(':save:')) localStorage.removeItem(key);
  const later = await mountGame(card);
  await expect.poll(() => later.screen.shown?.runner.run.setup.rule).toBe('cross');
  await choose('level');
  $('.named .key')[0].click();
  await expect.poll(() => $('[role=gridcell]').length).toBe(81);
});

test.each([
  ['riddle=king', 'There is no rule “king”'],
  ['riddle=liar&depth=4', 'depth is 1, 2 or 3, not “4”'],
])('the link %s is refused with its cause', async (query, cause) => {
  await mountGame(card, query);
  expect($('[role=alert]').text()).toContain(cause);
});

test('a friend’s riddle is won by fewer mistakes', async () => {
  const { screen } = await mountGame(card, `challenge=${frozen.challenge}`);
  const { runner } = screen.shown;
  expect($('.caption').text()).toContain('1 mistake');
  for (const { action } of readLog(frozen.replays[3].log).slice(1)) runner.play(action);
  await expect
    .poll(() => $('.result').text(), { timeout: 5000 })
    .toMatch(/You beat your friend.*No mistakes.*Your friend: 1 mistake/);
});
