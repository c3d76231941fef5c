// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { writeChallenge } from '../../src/core/challenge.ts';
import { dailySeed } from '../../src/core/daily.ts';
import { addDays, localDay } from '../../src/core/day.ts';
import { writeLog } from '../../src/core/log.ts';
import { recentResults } from '../../src/platform/storage/results.ts';
import { savesOf } from '../../src/platform/storage/saves.ts';
import { countCard } from './count-game.ts';
import { act, mountGame, press, status } from './mount.ts';

const { game } = await countCard.load();
const news = async () => (await vi.waitUntil(() => $('.result[open] .news')[0], { timeout: 9000 })).textContent;
const countUp = () => {
  while (status() !== 'won') press('+1');
};

/** The query of a friend's link, who counted to the goal at a minute a step. */
async function challenge(goal: number, fields = {}) {
  const log = writeLog(Array.from({ length: goal }, (_, step) => ({ at: step * 60_000, action: 1 })));
  const time = (goal - 1) * 60_000;
  const run = { game: 'count', rules: 1, origin: 'dealt', setup: { goal }, log, time, ...fields };
  return writeChallenge('challenge=', run, { outcome: 'won', time, moves: goal, helped: false });
}

test('a challenge is beaten only without help', async () => {
  const first = await mountGame(countCard, await challenge(4));
  countUp();
  expect(await news()).toBe('You beat 3:00.0');
  first.leave();
  await mountGame(countCard, await challenge(4));
  act('hint');
  countUp();
  expect(await news()).toBe('With help, so it does not count against your friend’s 3:00.0');
});

test('undoing a loss keeps the friend, and a second try does not beat them', async () => {
  await mountGame(countCard, await challenge(4));
  press('+3', '+3');
  expect(await news()).toBe('Still to beat: 3:00.0');
  act('undo');
  await expect.poll(status).toBe('playing');
  countUp();
  expect(await news()).toContain('With help, so it does not count against your friend’s 3:00.0');
  press('Same board');
  await expect.poll(status).toBe('ready');
  countUp();
  expect(await news()).toContain('Practice, so it does not count');
});

test.each([
  ['practice', '(practice)', /^Your friend made .+ \(practice\) on a board that they may have seen before/],
  ['given', '(given board)', /^Your friend’s result, checked move by move: .+ \(given board\)/],
])('a %s run reaches a friend as what it is', async (origin, remark, greeting) => {
  const share = vi.fn();
  Object.assign(navigator, { share });
  const sender = await mountGame(countCard, 'goal=3');
  await sender.screen.start(() => ({ setup: { goal: 3 }, origin }));
  countUp();
  await news();
  press('Challenge');
  const [{ text, url }] = await vi.waitUntil(() => share.mock.lastCall);
  expect(text).toContain(remark);
  sender.leave();
  await mountGame(countCard, url.split('?')[1]);
  expect($('[data-hint]').text()).toMatch(greeting);
  countUp();
  expect(await news()).toContain(`Your friend’s game: ${remark.slice(1, -1)}`);
});

const yesterday = addDays(localDay(new Date()), -1);
const onlyOn = (day: string) => (seed: number) => ({ goal: seed === dailySeed('count', day) ? 7 : 30 });

test.each([
  ['names its day', '2025-03-09', { origin: 'daily', daily: '2025-03-09' }],
  ['names none, as in the first release', yesterday, {}],
])('a daily board has one first try, also by a friend’s link that %s', async (_, day, fields) => {
  vi.spyOn(game, 'daily').mockImplementation(onlyOn(day));
  for (const query of [await challenge(7, fields), `daily=${day}`, await challenge(7, fields)]) {
    const { leave } = await mountGame(countCard, query);
    countUp();
    leave();
  }
  const origins = recentResults().map(({ origin, daily }) => `${origin} ${daily}`);
  expect(origins.sort()).toEqual([`daily ${day}`, `practice ${day}`, `practice ${day}`]);
});

test('a link cannot pass another board off as the daily one', async () => {
  vi.spyOn(game, 'daily').mockImplementation(onlyOn(yesterday));
  await mountGame(countCard, await challenge(2, { origin: 'daily', daily: yesterday }));
  countUp();
  expect(recentResults().map(({ origin, daily }) => [origin, daily])).toEqual([['given', undefined]]);
});

test('a friend’s link to the daily board that is under way joins it', async () => {
  vi.spyOn(game, 'daily').mockImplementation(onlyOn(yesterday));
  const first = await mountGame(countCard, `daily=${yesterday}`);
  press('+3');
  first.leave();
  await mountGame(countCard, await challenge(7));
  expect($('output').text()).toBe('3/7');
  expect(savesOf('count')).toMatchObject([{ origin: 'daily', rival: { who: 'friend' } }]);
});

// This page has no IndexedDB.
test('without the database, a streak is a least figure and a replay is unread rather than missing', async () => {
  const first = await mountGame(countCard, `daily=${yesterday}`);
  countUp();
  expect(await news()).toMatch(/At least 1 day in a row/);
  first.leave();
  await mountGame(countCard, 'practice=older&step=1');
  expect($('[role=alert]').text()).toContain('cannot be read just now');
});
