// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test } from 'vitest';
import { writeChallenge } from '../../src/core/challenge.ts';
import { daySeed } from '../../src/core/daily.ts';
import { recentResults } from '../../src/platform/storage/results.ts';
import { savesOf } from '../../src/platform/storage/saves.ts';
import { countCard } from './count-game.ts';
import { act, mountGame, press, remountGame, status } from './mount.ts';

const DAY = '2027-01-31';
const LINK = `today=${DAY}`;
const GOAL = 4 + (daySeed('count', DAY) % 3);
const board = () => $('output').text();
const hint = () => $('[data-hint]').text();
const win = () => press('+3', `+${GOAL - 3}`);
const news = async () => {
  await expect.poll(() => $('.result[open]').length).toBe(1);
  return $('.result[open] .news').text();
};

test('the first try is announced, wins a medal and leads on; a second is practice', async () => {
  const first = await mountGame(countCard, LINK);
  expect([hint(), $('.caption').text()]).toEqual(['Only your first try counts.', 'Gold: 0:10 Jan 31']);
  win();
  expect(await news()).toMatch(/^Gold/);
  $('[data-item=onward]').trigger('click');
  expect(location.hash).toBe(`#/mines?today=${DAY}`);
  first.leave();
  await mountGame(countCard, LINK);
  expect(hint()).toContain('This one is practice');
  win();
  expect(await news()).toContain('Practice, so no medal');
  expect(recentResults().map(({ origin, level }) => `${origin} ${level}`)).toEqual(['daily today', 'practice today']);
});

test('each series has a first try of its own', async () => {
  const first = await mountGame(countCard, LINK);
  win();
  first.leave();
  await mountGame(countCard, `daily=${DAY}`);
  expect(savesOf('count')).toMatchObject([{ origin: 'daily' }]);
});

test('a day’s board costs no game in progress, and is found again under a later one', async () => {
  const free = await mountGame(countCard, 'goal=30');
  press('+1');
  free.leave();
  (await mountGame(countCard, LINK)).leave();
  const lookedAt = await mountGame(countCard);
  expect(board()).toBe('1/30');
  lookedAt.leave();
  const begun = await mountGame(countCard, LINK);
  press('+2');
  begun.leave();
  const other = await mountGame(countCard, 'today=2027-01-30');
  press('+1');
  other.leave();
  await mountGame(countCard, LINK);
  expect([board(), savesOf('count').length, recentResults()]).toEqual([`2/${GOAL}`, 3, []]);
});

test('a warm-up spends nothing, and leads to the real board, as a reload does', async () => {
  const first = await mountGame(countCard, LINK);
  press('Warm up first');
  await expect.poll(board).toBe(`0/${GOAL + 10}`);
  press('+3');
  first.leave();
  await remountGame(countCard);
  expect([board(), savesOf('count')]).toEqual([`0/${GOAL}`, []]);
  press('Warm up first');
  await expect.poll(board).toBe(`0/${GOAL + 10}`);
  press('+3', '+3', '+3', '+3', `+${GOAL - 3}`, '+1');
  await news();
  $('[data-item=onward]').trigger('click');
  await expect.poll(board).toBe(`0/${GOAL}`);
  win();
  expect(recentResults().map(({ origin }) => origin)).toEqual(['practice', 'daily']);
});

test('a new game after a day’s board is at the player’s own level', async () => {
  await mountGame(countCard, LINK);
  win();
  await news();
  act('new');
  await expect.poll(() => [status(), board()]).toEqual(['ready', '0/10']);
});

function friendsLink() {
  const run = { game: 'count', rules: 1, setup: { goal: GOAL }, origin: 'daily', daily: DAY };
  return writeChallenge('challenge=', run, { outcome: 'won', time: 9, moves: 2, helped: false });
}

test('a friend’s link to a day’s board offers the warm-up too, and the friend is still there after it', async () => {
  await mountGame(countCard, await friendsLink());
  expect(hint()).toContain('friend');
  press('Warm up first');
  await expect.poll(board).toBe(`0/${GOAL + 10}`);
  press('Play for real');
  await expect.poll(board).toBe(`0/${GOAL}`);
  expect($('.caption').text()).toContain('To beat');
});

test('a friend’s link to a day’s board is the first try, with the par that the app works out', async () => {
  await mountGame(countCard, await friendsLink());
  win();
  expect(recentResults()).toMatchObject([{ origin: 'daily', daily: DAY, par: { gold: 10_000 } }]);
});
