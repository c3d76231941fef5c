// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeChallenge } from '../../src/core/challenge.ts';
import { daySeed } from '../../src/core/daily.ts';
import { addDays, localDay } from '../../src/core/day.ts';
import { writeLog } from '../../src/core/log.ts';
import { addResult, recentResults } from '../../src/platform/storage/results.ts';
import { savesOf } from '../../src/platform/storage/saves.ts';
import { rereadSettings } from '../../src/platform/storage/settings.ts';
import { relaxedSetting } from '../../src/ui/look/relaxed.ts';
import { onDay, PAR, result } from '../core/samples.ts';
import { countCard } from './count-game.ts';
import { act, choose, labelOf, mountGame, press, remountGame, status } from './mount.ts';

const { game } = await countCard.load();
const news = async () => (await vi.waitUntil(() => $('.result[open] .news')[0])).textContent;
const countUp = () => {
  while (status() !== 'won') press('+1');
};

function shareUnnamed() {
  press('Share');
  $('[data-item=skip]').trigger('click');
}

/** The query of a friend's link, who counted to the goal at a minute a step. */
async function challenge(goal: number, fields = {}, letter = {}) {
  const log = writeLog(Array.from({ length: goal }, (_, step) => ({ at: step * 60_000, action: 1 })));
  const time = (goal - 1) * 60_000;
  const run = { game: 'count', rules: 1, purpose: { kind: 'free' }, setup: { goal }, log, time, ...fields };
  return writeChallenge('challenge=', run, { outcome: 'won', time, moves: goal, helped: false }, letter);
}

test('a challenge is beaten only without help', async () => {
  const first = await mountGame(countCard, await challenge(4));
  countUp();
  expect(await news()).toBe('You beat 3:00.00');
  first.leave();
  localStorage.clear();
  await mountGame(countCard, await challenge(4));
  act('hint');
  countUp();
  expect(await news()).toBe('With help, so it does not count against your friend’s 3:00.00');
});

const headline = () => news().then(() => $('.result[open] h2').text());
const loseToFour = { log: writeLog([0, 900].map((at) => ({ at, action: 3 }))), time: 900 };
const lostChallenge = () =>
  writeChallenge(
    'challenge=',
    { game: 'count', rules: 1, purpose: { kind: 'free' }, setup: { goal: 4 }, ...loseToFour },
    { outcome: 'lost', time: 900, moves: 2, helped: false },
  );

test.each([
  ['To beat: 3:00.00', 'You beat your friend!', () => challenge(4), ['+3', '+1']],
  ['To beat: 3:00.00', 'Your friend wins', () => challenge(4), ['+3', '+3']],
  ['To beat: 3:00.00', 'No winner', () => challenge(4), ['Hint', '+3', '+1']],
  ['Your friend lost here', 'You beat your friend!', lostChallenge, ['+3', '+1']],
  ['Your friend lost here', 'No winner', lostChallenge, ['+3', '+3']],
])('a challenge shows “%s” in play, and then “%s”', async (target, winner, link, presses) => {
  await mountGame(countCard, await link());
  press(...presses.slice(0, -1));
  expect($('.caption .target').text().trim()).toBe(target);
  press(...presses.slice(-1));
  expect(await headline()).toBe(winner);
});

test('a result has one main action, then Review and Share, and a loss can be sent too', async () => {
  const share = vi.fn();
  Object.assign(navigator, { share });
  await mountGame(countCard, 'goal=4');
  press('+3', '+3');
  await news();
  const labels = (selector) => $.map($(`.result .sheet-body ${selector}`).get(), labelOf);
  expect([labels('.primary'), labels('button:not(.primary)')]).toEqual([
    ['New game'],
    ['Review', 'Share', 'Undo', 'Same board'],
  ]);
  shareUnnamed();
  expect((await vi.waitUntil(() => share.mock.lastCall))[0].text).toContain('this board beat me');
  press('Same board');
  await vi.waitUntil(() => status() === 'ready');
  expect(savesOf('count')).toMatchObject([{ setup: { goal: 4 }, log: '' }]);
});

test('Details stays as the player left it', async () => {
  const start = game.startControllers;
  const spy = vi.spyOn(game, 'startControllers').mockImplementation((...parts) => ({
    ...start(...parts),
    summary: () => ({ details: ['Figures'] }),
  }));
  for (const isOpen of [false, true, false]) {
    const { leave } = await mountGame(countCard, 'goal=1');
    press('+1');
    await news();
    expect($('.result[open] .details').prop('open')).toBe(isOpen);
    $('.result[open] summary')[0].click();
    leave();
  }
  spy.mockRestore();
});

test('Back and a reload show the result again, with its undo, and file nothing twice', async () => {
  const first = await mountGame(countCard, 'goal=4');
  press('+3', '+3');
  first.leave();
  const second = await remountGame(countCard);
  expect([await headline(), status(), $('output').text()]).toEqual(['Game over', 'lost', '6/4']);
  expect([recentResults().length, savesOf('count').length]).toEqual([1, 0]);
  act('undo');
  await expect.poll(() => $('output').text()).toBe('3/4');
  second.leave();
  await remountGame(countCard);
  expect(status()).toBe('paused');
});

test('a result does not come back on a new visit, nor before a game that was begun since', async () => {
  const first = await mountGame(countCard, 'goal=4');
  press('+3', '+1');
  const entry = history.state;
  first.leave();
  const second = await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  await vi.waitUntil(() => Date.now() > recentResults()[0].endedAt);
  press('+3');
  second.leave();
  history.replaceState(entry, '');
  await remountGame(countCard);
  expect([status(), $('output').text()]).toEqual(['paused', '3/10']);
});

test.each([
  ['a free game', '', 'no record'],
  ['a day’s board', 'today=2027-01-31', 'bronze only'],
  ['a challenge', await challenge(4), 'won’t count'],
  ['a given board', 'goal=4', ''],
])('in %s, Hint and Undo say what they cost until that is paid', async (_, query, cost) => {
  await mountGame(countCard, query);
  await expect.poll(status).toBe('ready');
  const costs = () => ['hint', 'undo'].map((action) => $(`[data-action=${action}] .cost`).text());
  press('+1');
  expect(costs()).toEqual([cost, cost]);
  act('undo');
  expect(costs()).toEqual(['', '']);
});

test('a level’s first win is no record', async () => {
  const { screen } = await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  press('+1');
  await vi.waitUntil(() => screen.shown.runner.time > 1);
  countUp();
  expect(await news()).toBe('');
});

test('a record is cheered once, and not when its result comes back', async () => {
  addResult(result({ time: 3_600_000 }));
  const cheer = vi.spyOn(await import('../../src/app/play/ending/confetti.ts'), 'celebrate');
  const first = await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  press('+1');
  await vi.waitUntil(() => first.screen.shown.runner.time > 1);
  countUp();
  expect(await news()).toContain('New record');
  first.leave();
  await remountGame(countCard);
  expect(await news()).toContain('New record');
  expect(cheer).toHaveBeenCalledOnce();
});

test('undoing a loss keeps the friend, and a second try does not beat them', async () => {
  await mountGame(countCard, await challenge(4));
  press('+3', '+3');
  expect(await news()).toBe('Still to beat: 3:00.00');
  act('undo');
  await expect.poll(status).toBe('playing');
  countUp();
  expect(await news()).toContain('With help, so it does not count against your friend’s 3:00.00');
  await choose('menu', 'Restart this board');
  await expect.poll(status).toBe('ready');
  countUp();
  expect(await news()).toContain('Practice, so it does not count');
});

test.each([
  ['practice', '(practice)', /^Your friend’s result, on a board that they may have seen before: .+ \(practice\)/],
  ['given', '(ready-made board)', /^Your friend’s result: .+ \(ready-made board\)\. Beat it/],
])('a %s run reaches a friend as what it is', async (known, remark, greeting) => {
  const share = vi.fn();
  Object.assign(navigator, { share });
  const sender = await mountGame(countCard, 'goal=3');
  await sender.screen.start(() => ({ setup: { goal: 3 }, purpose: { kind: 'given' }, counts: known === 'given' }));
  countUp();
  await news();
  shareUnnamed();
  const [{ text, url }] = await vi.waitUntil(() => share.mock.lastCall);
  expect(text).toContain(remark);
  sender.leave();
  localStorage.clear();
  rereadSettings();
  await mountGame(countCard, url.split('?')[1]);
  expect($('.words').text()).toMatch(greeting);
  countUp();
  expect(await news()).toContain(remark);
});

const yesterday = addDays(localDay(new Date()), -1);
const onlyOn = (day: string) => (_, seed: number) => ({
  setup: { goal: seed === daySeed('count', day) ? 7 : 30 },
  par: PAR,
});

test.each([
  ['a friend’s link that names its day', () => challenge(7, onDay(yesterday)), 'day'],
  ['a friend’s link that names none', () => challenge(7), 'challenge'],
  ['a link that spells it out', () => 'goal=7', 'given'],
])('a day’s board that was met by %s has had its first try', async (_, link, firstKind) => {
  vi.spyOn(game, 'dayBoard').mockImplementation(onlyOn(yesterday));
  for (const query of [await link(), `today=${yesterday}`, await challenge(7, onDay(yesterday))]) {
    const { leave } = await mountGame(countCard, query);
    countUp();
    leave();
  }
  expect(recentResults().map(({ counts, purpose }) => counts && purpose.kind)).toEqual([firstKind, false, false]);
});

test('so has one that is only begun', async () => {
  vi.spyOn(game, 'dayBoard').mockImplementation(onlyOn(yesterday));
  const first = await mountGame(countCard, 'goal=7');
  press('+3');
  first.leave();
  const { screen } = await mountGame(countCard, `today=${yesterday}`);
  expect(screen.shown.runner.run.counts).toBe(false);
});

test('a friend’s link that is opened again is practice', async () => {
  const first = await mountGame(countCard, await challenge(4));
  press('+3', '+3');
  first.leave();
  await mountGame(countCard, await challenge(4));
  countUp();
  expect(await news()).toContain('Practice, so it does not count');
});

test('a friend’s link to a board that the player was dealt and has played finds no winner', async () => {
  const first = await mountGame(countCard);
  await expect.poll(status).toBe('ready');
  countUp();
  first.leave();
  await mountGame(countCard, await challenge(10));
  expect($('.words').text()).toContain('This one is practice');
  countUp();
  expect(await headline()).toBe('No winner');
});

test('a friend’s link replaces no game, and goes on with its one try when it is tapped again', async () => {
  const free = await mountGame(countCard, 'goal=30');
  press('+1');
  free.leave();
  const link = await challenge(6);
  const first = await mountGame(countCard, link);
  press('+3');
  expect(location.hash).toBe(`#/count?${link}`);
  first.leave();
  const second = await mountGame(countCard, link);
  expect([$('output').text(), $('.answers').length]).toEqual(['3/6', 0]);
  act('pause');
  press('+3');
  expect(await headline()).toBe('You beat your friend!');
  second.leave();
  await mountGame(countCard);
  expect($('output').text()).toBe('1/30');
});

test('a game that the app finished is not the player’s win, and is not sent to a friend', async () => {
  const { screen } = await mountGame(countCard, 'goal=4');
  press('+3');
  screen.shown.runner.play(1, { byApp: true });
  expect([await headline(), $('[data-action=share]').length]).toEqual(['Finished for you', 0]);
  expect(recentResults()).toMatchObject([{ helped: true, byApp: true }]);
});

test('a friend’s link opens even where the day’s board cannot be dealt', async () => {
  vi.spyOn(game, 'dayBoard').mockRejectedValue(new Error('The solver does not answer.'));
  await mountGame(countCard, await challenge(7, onDay(yesterday)));
  expect($('output').text()).toBe('0/7');
  vi.restoreAllMocks();
});

test('a try that another tab made practice is sent as practice', async () => {
  const share = vi.fn();
  Object.assign(navigator, { share });
  await mountGame(countCard, `today=${yesterday}`);
  addResult(result({ ...onDay(yesterday), outcome: 'lost' }));
  countUp();
  await news();
  shareUnnamed();
  expect((await vi.waitUntil(() => share.mock.lastCall))[0].text).toContain('(practice)');
});

test('a link cannot pass another board off as the daily one', async () => {
  vi.spyOn(game, 'dayBoard').mockImplementation(onlyOn(yesterday));
  await mountGame(countCard, await challenge(2, onDay(yesterday)));
  countUp();
  expect(recentResults().map(({ purpose }) => purpose.kind)).toEqual(['challenge']);
});

test('a friend’s link to the day’s board that is under way joins it', async () => {
  vi.spyOn(game, 'dayBoard').mockImplementation(onlyOn(yesterday));
  const first = await mountGame(countCard, `today=${yesterday}`);
  press('+3');
  first.leave();
  await mountGame(countCard, await challenge(7, onDay(yesterday)));
  expect($('output').text()).toBe('3/7');
  expect(savesOf('count')).toMatchObject([{ counts: true, purpose: { kind: 'day', rival: { moves: 7 } } }]);
});

// This page has no IndexedDB.
test('without the database, a streak is a least figure and a replay is unread rather than missing', async () => {
  addResult(result(onDay(addDays(yesterday, -1))));
  const first = await mountGame(countCard, `today=${yesterday}`);
  countUp();
  expect(await news()).toMatch(/At least 2 days in a row/);
  first.leave();
  await mountGame(countCard, 'practice=older&step=1');
  expect($('[role=alert]').text()).toContain('cannot be read just now');
});

test('Relaxed tells no time, record or cost, and the result is kept with its time all the same', async () => {
  relaxedSetting.set(true);
  onTestFinished(() => relaxedSetting.set(false));
  await mountGame(countCard, 'goal=3');
  expect([$('.unmeasured.relaxed').length, $('.cost').length]).toEqual([1, 0]);
  countUp();
  expect([await news(), $('.result header strong').length, $('[data-item=review]').length]).toEqual(['', 0, 1]);
  expect(recentResults().at(-1)).toMatchObject({ outcome: 'won', counts: true, helped: false });
});

const fromAna = () => challenge(4, {}, { from: { id: 'ana', name: 'Ana', round: 'first' } });
const plainText = (selector: string) =>
  $(selector)
    .text()
    .replace(/[\u2068\u2069]/g, '');

test('a round’s figures stand by their names, and a second try claims no winner', async () => {
  const first = await mountGame(countCard, await fromAna());
  countUp();
  expect([await headline(), $('.result header strong').length]).toEqual(['You won!', 0]);
  expect(plainText('.sides')).toMatch(/^Ana: 3:00\.00 You: 0:\d\d\.\d\d$/);
  first.leave();
  await mountGame(countCard, await fromAna());
  press('+3', '+3');
  expect([await headline(), await vi.waitUntil(() => $('.result [data-tally]').attr('data-tally'))]).toEqual([
    'Practice',
    '1-0',
  ]);
});

test('a challenge that is lost offers the same board, as practice', async () => {
  const { screen } = await mountGame(countCard, await fromAna());
  press('+3', '+3');
  await news();
  press('Same board');
  await expect.poll(status).toBe('ready');
  expect(screen.shown.runner.run).toMatchObject({ counts: false, purpose: { kind: 'challenge' }, setup: { goal: 4 } });
});

test.each([
  ['Ana', fromAna],
  ['Friend', () => challenge(4)],
])('Relaxed keeps the time of %s out of sight', async (name, link) => {
  relaxedSetting.set(true);
  onTestFinished(() => relaxedSetting.set(false));
  await mountGame(countCard, await link());
  expect(plainText('.words')).toContain(`${name} won on this board. Your turn!`);
  countUp();
  await news();
  expect(plainText('.result')).not.toMatch(/\d:\d\d/);
});
