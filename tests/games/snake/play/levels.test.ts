// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { card } from '../../../../src/games/snake/index.ts';
import { chosenLevel, chosenSpeed } from '../../../../src/games/snake/play/levels.ts';
import { speedSetting } from '../../../../src/games/snake/settings.ts';
import { sceneOf } from '../../../../src/games/snake/view/pictures/scenes.ts';
import { savesOf, writeSave } from '../../../../src/platform/storage/saves.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { letterKeysSetting } from '../../../../src/ui/input/keys.ts';
import secondStorage from '../../../app/frozen/format-2/storage.json';
import firstStorage from '../../../app/frozen/storage.json';
import { choose, press } from '../../../app/mount.ts';
import { runOf, setupOf } from '../games.ts';
import { cue, haveResult, open, pass, withFakeTime } from './field.ts';

// Without a path, no offer of lessons takes the place of the level's name.
card.stageCount = undefined;

withFakeTime();

const caption = () => $('.caption').text();

const NEWCOMER = 'No edges · 14×20 · Steady';
const [STEADY, QUICK] = ['Classic · 14×20 · Steady', 'Classic · 14×20 · Quick'];

test.each([
  ['nothing', [], NEWCOMER],
  ['what a newcomer is dealt', [['wrap-14x20-classic'], ['classic-14x20-quick']], NEWCOMER],
  ['a level at Quick', [['classic-14x20-quick']], QUICK],
  ['only a maze at Quick', [['garden-14x20-quick']], QUICK],
  ['only at Fast', [['classic-14x20-fast']], QUICK],
  ['a level at Steady', [['walls-10x14-classic']], STEADY],
  ['Steady, and gave up', [['classic-14x20-classic', { outcome: 'abandoned' }]], STEADY],
  ['Quick, and then Steady by a link', [['classic-14x20-quick'], ['classic-14x20-classic']], QUICK],
  ['Quick, and imported older games', [['classic-14x20-quick'], ['walls-14x20-classic', { endedAt: 0 }]], STEADY],
  ['only a link’s field', [['classic-16x16-classic']], STEADY],
  ['only a daily board', [['daily', { purpose: { kind: 'old-daily', day: '2027-01-01' } }]], NEWCOMER],
  ['only a friend’s challenge', [['classic-14x20-classic', { purpose: { kind: 'given' } }]], NEWCOMER],
  ['only with the autopilot', [['classic-14x20-classic', { helped: true }]], NEWCOMER],
])('a player who chose no level and has played %s', async (_, games, level) => {
  for (const [played, more] of games) haveResult(played, 3, more);
  await open();
  expect(caption()).toBe(level);
});

test.each([
  ['first', firstStorage],
  ['second', secondStorage],
])('a player with the storage of the %s format is no newcomer', (_, { local }) => {
  onTestFinished(() => localStorage.clear());
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
  rereadSettings();
  expect(chosenLevel()).toMatchObject({ mode: 'classic', speed: 'classic' });
});

test('only a field without edges has the open frame', async () => {
  const { leave } = await open();
  expect($('.tray.edgeless')).toHaveLength(1);
  leave();
  await open('stage=9');
  expect($('.tray:not(.edgeless)')).toHaveLength(1);
});

test('the menu offers the race as soon as a crash has set the first record', async () => {
  const { screen } = await open('width=8&height=8');
  const items = () => screen.shown.controls.menuItems().map((item) => item.text());
  expect(items()).toEqual(['Watch a perfect game']);
  haveResult('classic-8x8-classic', 3);
  expect(items()).toEqual(['Race your record', 'Watch a perfect game']);
});

test('a duel’s menu leads to the perfect game too', async () => {
  await open('players=2&width=16&height=16');
  await choose('menu', 'Watch a perfect game');
  await pass(0);
  expect(cue()).toMatch(/Autopilot|Planning/);
});

test('a first game that is still under way at Steady keeps that speed, and a choice overrules it', async () => {
  writeSave(runOf({ setup: setupOf({ width: 14, height: 20 }), log: '', time: 0 }));
  await open();
  expect(chosenSpeed()).toBe('classic');
  speedSetting.set('quick');
  expect(chosenSpeed()).toBe('quick');
});

test('a link to a level’s size is at 250 ms for a player whose own speed stays Quick', async () => {
  haveResult('classic-14x20-quick', 3);
  await open('width=14&height=20');
  expect([caption(), chosenSpeed()]).toEqual(['Classic · 14×20 · Steady', 'quick']);
});

test('the level sheet shows the modes, has the rest behind one row, and deals what they say', async () => {
  await open();
  await choose('level');
  expect([$('[role=radiogroup]').length, $('[data-item=terms] b').text()]).toEqual([1, 'Alone · 14×20 · Steady']);
  $('[data-item=terms]')[0].click();
  const groups = $('[role=radiogroup]')
    .get()
    .map((group) => [group.ariaLabel, $(group).find('canvas, svg').length, $(group).find(':checked').val()]);
  expect(groups).toEqual([
    ['Mode', 12, 'wrap'],
    ['Opponent', 5, 'nobody'],
    ['Size', 3, 'medium'],
    ['Speed', 4, 'classic'],
  ]);
  expect($('canvas[data-head]')).toHaveLength(1);
  for (const value of ['portals', 'small', 'fast']) $(`input[value=${value}]`)[0].click();
  expect($('.snake-rule').text()).toContain('twin');
  expect($('[data-item=terms] b').text()).toBe('Alone · 10×14 · Fast');
  press('Play');
  await pass(0);
  expect(savesOf('snake')[0].setup).toMatchObject({ mode: 'portals', width: 10, height: 14, speed: 'fast' });
});

test('each mode’s scene shows its own rule', () => {
  const leaps = (mode) => sceneOf(mode).states.filter(({ body }) => ![1, 8].includes(Math.abs(body[0] - body[1])));
  const still = (mode) => sceneOf(mode).states[sceneOf(mode).still];
  const ends = ['classic', 'wrap', 'walls', 'portals', 'peaceful'].map((mode) => sceneOf(mode).states.at(-1).status);
  expect(ends).toEqual(['lost', 'playing', 'playing', 'playing', 'playing']);
  expect([leaps('classic').length, leaps('wrap').length, leaps('portals').length]).toEqual([0, 3, 2]);
  expect([still('walls').walls.length, still('peaceful').halt]).toEqual([2, 'waiting']);
});

test('the scenes of the mixes break no rule, and show what they are about', () => {
  const end = (name) => sceneOf(name).states.at(-1);
  const mixes = ['maze', 'orchard', 'castle', 'barn', 'hunt', 'sprint'];
  expect(mixes.map((name) => [name, end(name).status, end(name).score > 0])).toEqual(
    mixes.map((name) => [name, 'playing', true]),
  );
  expect([end('castle').gates, sceneOf('barn').states[2].score]).toEqual([[], 2]);
});

test.each([
  ['a touch screen', false, true, []],
  ['a computer', true, true, ['Space', 'WASD', 'arrows']],
  ['a computer with letter keys off', true, false, ['Space', 'arrows']],
])('the keys that are named on %s', async (_, hasMouse, hasLetters, keys) => {
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), { matches: hasMouse && query.includes('hover') }),
  );
  letterKeysSetting.set(hasLetters);
  await open('width=8&height=8');
  const words = [cue(), $('canvas').attr('aria-label')];
  await choose('menu', 'How to play');
  words.push($('.steps').text());
  expect([...new Set(words.join().match(/Space|WASD|arrows|click/gi))].sort()).toEqual(keys);
});
