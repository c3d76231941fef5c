// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { askToGiveUpSetting } from '../../src/app/play/runs/giving-up.ts';
import { addResult, recentResults } from '../../src/platform/storage/results.ts';
import { removeSave, savesOf, writeSave } from '../../src/platform/storage/saves.ts';
import { letterKeysSetting } from '../../src/ui/input/keys.ts';
import { showNote } from '../../src/ui/sheets/toast.ts';
import { onDay, result } from '../core/samples.ts';
import { countCard } from './count-game.ts';
import { act, choose, mountGame, press, status } from './mount.ts';

const type = (key, target = document.body) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));

function letTimePass(time: number) {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + time);
  onTestFinished(() => clock.mockRestore());
}

const asked = () => vi.waitUntil(() => $('.sheet[open] .answers').length);
const board = () => $('output').text();

test('a game that declares only rules and a view is saved at each move and comes back paused', async () => {
  const first = await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  press('+3', '+2');
  first.leave();
  await mountGame(countCard);
  expect([status(), board()]).toEqual(['paused', '5/10']);
  press('+1');
  expect(board()).toBe('5/10');
  act('pause');
  press('+1');
  expect([status(), board()]).toEqual(['playing', '6/10']);
});

test('a finished game leaves one result and nothing to continue', async () => {
  await mountGame(countCard, 'goal=4');
  press('+3', '+1');
  expect(status()).toBe('won');
  expect(savesOf('count')).toEqual([]);
  expect(recentResults()).toMatchObject([
    { outcome: 'won', moves: 2, purpose: { kind: 'given' }, helped: false, level: '4' },
  ]);
  await expect.poll(() => $('.result .news').text()).toBe('Ready-made board, so no record');
});

test.each(['hint', 'undo'])('%s rules out a record', async (action) => {
  await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  press('+3');
  act(action);
  while (status() === 'playing') press('+1');
  expect(recentResults()).toMatchObject([{ outcome: 'won', purpose: { kind: 'free' }, helped: true }]);
});

test('an unfinished game is replaced only after a yes, and then counts as given up', async () => {
  await mountGame(countCard, 'goal=9');
  press('+3');
  letTimePass(6000);
  act('new');
  await asked();
  expect(status()).toBe('paused');
  press('Keep playing');
  await expect.poll(status).toBe('playing');
  expect(board()).toBe('3/9');
  act('new');
  await asked();
  press('Start new game');
  await expect.poll(board).toBe('0/9');
  expect(recentResults()).toMatchObject([{ outcome: 'abandoned' }]);
  expect(savesOf('count')).toHaveLength(1);
});

test.each(['F2', 'n'])('%s restarts a young game at once, and an older one when pressed twice', async (key) => {
  await mountGame(countCard, 'goal=9');
  press('+3');
  type(key);
  await expect.poll(board).toBe('0/9');
  press('+3');
  letTimePass(6000);
  type(key);
  await asked();
  expect([status(), $('.answers').length]).toEqual(['paused', 1]);
  type(key, $('.sheet[open]')[0]);
  await expect.poll(board).toBe('0/9');
  expect(recentResults().map(({ outcome }) => outcome)).toEqual(['abandoned', 'abandoned']);
});

test('a board of the day is asked about however young it is, unless the question is switched off', async () => {
  await mountGame(countCard, 'today=2027-01-31');
  press('+1');
  type('F2');
  await asked();
  press('Keep playing');
  await expect.poll(status).toBe('playing');
  askToGiveUpSetting.set(false);
  onTestFinished(() => askToGiveUpSetting.set(true));
  letTimePass(60_000);
  type('F2');
  await expect.poll(status).toBe('ready');
});

test('a note does not follow the player into a sheet', async () => {
  await mountGame(countCard, 'goal=9');
  showNote('Copied');
  expect($('.toast').text()).toBe('Copied');
  await choose('menu');
  expect($('.toast').text()).toBe('');
});

test('words of the game’s own accord give way to a hint, never interrupt one, and leave with their board', async () => {
  const { screen } = await mountGame(countCard, 'goal=9');
  const { runner, words } = screen.shown;
  words.note('Start here');
  expect([$('.words').text(), $('[data-hint]').length]).toEqual(['Start here', 0]);
  act('hint');
  words.note('Start there');
  expect($('.words').text()).toBe('Add one.');
  act('new');
  await expect.poll(() => runner.signal.aborted).toBe(true);
  expect($('.words')).toHaveLength(0);
});

test('undoing a loss goes on as practice, and the loss stands', async () => {
  await mountGame(countCard, 'goal=4');
  press('+3', '+3');
  await expect.poll(() => $('.result [data-action=undo]').length).toBe(1);
  act('undo');
  await expect.poll(board).toBe('3/4');
  press('+1');
  expect(recentResults().map(({ outcome, counts }) => `${outcome} ${counts}`)).toEqual(['lost true', 'won false']);
});

test('only the first try at a day’s board counts', async () => {
  const first = await mountGame(countCard, 'today=2027-01-31');
  while (status() !== 'won') press('+1');
  first.leave();
  await mountGame(countCard, 'today=2027-01-31');
  while (status() !== 'won') press('+1');
  expect(recentResults().map(({ counts, purpose }) => `${counts} ${purpose.id}`)).toEqual([
    'true 2027-01-31',
    'false 2027-01-31',
  ]);
});

test.each([
  ['goal=0', 'No such goal.'],
  ['today=2027-02-30', '“2027-02-30” is not a date'],
  ['challenge=abcdefghijk', 'cut off or was altered'],
  [`goal=${'1'.repeat(1_100_000)}`, 'longer than 1 MB'],
])('a wrong link names its cause and costs no game (%#)', async (query, cause) => {
  const first = await mountGame(countCard, 'goal=9');
  press('+3');
  first.leave();
  await mountGame(countCard, query);
  expect($('[role=alert]').text()).toContain(cause);
  expect(board()).toBe('3/9');
});

test('a day’s board that cannot be dealt says so, and leaves a game to play', async () => {
  const { game } = await countCard.load();
  vi.spyOn(game, 'dayBoard').mockRejectedValueOnce(new Error('The worker is gone.'));
  await mountGame(countCard, 'today=2027-01-31');
  expect($('[role=alert]').text()).toContain('could not be made');
  await expect.poll(status).toBe('ready');
});

test('with letter keys switched off, letters do nothing and Escape still pauses', async () => {
  await mountGame(countCard, 'goal=9');
  press('+3');
  letterKeysSetting.set(false);
  for (const key of 'upn') type(key);
  expect([status(), board()]).toEqual(['playing', '3/9']);
  type('Escape');
  expect(status()).toBe('paused');
  letterKeysSetting.set(true);
  type('p');
  expect(status()).toBe('playing');
});

test('a game that begins while the page is hidden waits, paused', async () => {
  await mountGame(countCard, 'goal=9');
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  press('+1');
  hidden.mockRestore();
  expect(status()).toBe('paused');
});

test('a game that begins behind a sheet waits until that closes', async () => {
  await mountGame(countCard, 'goal=9');
  await choose('level');
  press('+1');
  expect(status()).toBe('paused');
  $('.sheet[open] header button')[0].click();
  await expect.poll(status).toBe('playing');
});

test('a hint spends the try at a day’s board, even before the first move', async () => {
  await mountGame(countCard, 'today=2027-01-31');
  act('hint');
  type('F2');
  await asked();
  expect($('.sheet[open]').text()).toContain('first try');
  press('Give up');
  await expect.poll(recentResults).toMatchObject([{ outcome: 'abandoned', counts: true }]);
});

test('a day’s board is practice where another tab had the first try meanwhile', async () => {
  await mountGame(countCard, 'today=2027-01-31');
  addResult(result({ ...onDay('2027-01-31'), outcome: 'lost' }));
  while (status() !== 'won') press('+1');
  expect(recentResults().map(({ counts }) => counts)).toEqual([true, false]);
});

test('shortcuts go by their letters, and by their places on a keyboard with another script', async () => {
  await mountGame(countCard, 'goal=9');
  press('+3');
  const type = (key, code) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
  type('р', 'KeyH');
  expect($('[data-hint]').text()).toBe('Add one.');
  // Dvorak has L where a US keyboard has P.
  type('l', 'KeyP');
  expect(status()).toBe('playing');
  type('з', 'KeyP');
  expect(status()).toBe('paused');
});

test('the clock is saved while the player only thinks', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  await mountGame(countCard, 'goal=9');
  press('+3');
  await vi.advanceTimersByTimeAsync(9000);
  expect(savesOf('count')[0].time).toBe(8000);
  // As another tab does when it gives the game up.
  removeSave(savesOf('count')[0]);
  await vi.advanceTimersByTimeAsync(9000);
  expect(savesOf('count')).toEqual([]);
});

test('a sheet stays open while the same game’s clock runs on in another tab', async () => {
  const { screen } = await mountGame(countCard, 'goal=9');
  press('+3');
  await choose('menu');
  await vi.waitUntil(() => status() === 'paused');
  writeSave({ ...screen.shown.runner.run, time: 60_000 });
  dispatchEvent(new StorageEvent('storage', { key: null }));
  expect($('.sheet[open]').length).toBe(1);
});
