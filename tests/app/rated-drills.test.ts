// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { breakDatabase, launch, newDevice } from '../platform/device.ts';
import { exported, next, press, ready, restore, visit } from './drill-visits.ts';

vi.mock('../../src/app/game-list.ts', async () => ({ count: (await import('./count-game.ts')).trainedCard() }));

const RATED = '#/drills?game=count';
const rating = () => Number($('[data-rating]').attr('data-rating'));
const atHome = async () => (await import('../../src/platform/storage/ratings.ts')).lastRating('count');
const stored = (key: string) => JSON.parse(localStorage.getItem(`pocket-classics:${key}`));

async function solve(count: number) {
  for (let solved = 0; solved < count; solved++) {
    press('+3');
    await next();
  }
}

test('a first try moves the rating and the next drill with it, and a second go or a review does not', async () => {
  await launch();
  await visit(RATED);
  await solve(1);
  expect([rating(), await atHome(), $('.caption').text()]).toEqual([980, 980, 'Skill finish · Difficulty 980']);
  expect($('.cost').text()).toBe('counts as a miss');
  press('Show me');
  expect($('.tools').text()).toBe('−98Rating: 882');
  press('Try again');
  expect($('.cost').length).toBe(0);
  press('+3');
  vi.setSystemTime(Date.now() + 30_000);
  await next();
  press('+3');
  const before = rating();
  await next();
  expect($('.caption').text()).toBe('Skill finish · Seen before, so not rated');
  press('+3');
  expect([before > 882, rating()]).toEqual([true, before]);
});

test('the next drill is dealt while this one is played', async () => {
  await launch();
  const { cardOf } = await import('../../src/app/games.ts');
  const fresh = vi.spyOn((await cardOf('count').load()).game.training, 'freshDrill');
  await visit(RATED);
  expect(fresh.mock.calls.map(([{ grade }]) => grade)).toEqual([800, 980, 720]);
});

test('a drill that was only looked at waits, and one that was begun and left is a miss', async () => {
  await launch();
  await visit(RATED);
  const waiting = stored('waiting:count:');
  await launch();
  await visit(RATED);
  expect([stored('waiting:count:'), rating()]).toEqual([waiting, 800]);
  press('+1');
  expect(rating(), 'it may still be solved').toBe(800);
  await launch();
  await visit(RATED);
  expect([rating(), $('.caption').text()]).toEqual([720, 'Skill finish · Second go']);
  expect($('body').text()).toContain('counted as a miss');
  press('+3');
  expect(rating()).toBe(720);
});

test('a drill that is solved in several moves is no miss', async () => {
  const app = await launch();
  await visit(RATED);
  for (const key of ['+1', '+2']) press(key);
  await app.settle();
  await launch();
  await visit(RATED);
  expect(rating()).toBe(980);
});

test('a drill that another tab has missed cannot be solved for points here', async () => {
  await launch();
  await visit(RATED);
  const { FirstTries } = await import('../../src/app/drills/first-tries.ts');
  const { emptyLogbook } = await import('../../src/core/logbook.ts');
  const otherTab = new FirstTries(emptyLogbook('count'), true, AbortSignal.abort());
  otherTab.begin(stored('waiting:count:').drill, 800)(false);
  const { listLogbooks } = await import('../../src/platform/storage/logbooks.ts');
  dispatchEvent(new StorageEvent('storage', { key: 'pocket-classics:tries:other' }));
  for (const _ of [1, 2]) await listLogbooks();
  press('+3');
  expect([rating(), await atHome()]).toEqual([720, 720]);
});

test('tries are bound into a page, pass through a backup once, and are erased with everything', async () => {
  const app = await launch();
  await visit(RATED);
  await solve(21);
  const points = rating();
  await app.settle();
  await visit('#/drills');
  await app.settle();
  expect([rating(), (await app.databaseKeys('tries:')).length]).toEqual([points, 1]);
  expect($('[role=img]').attr('aria-label')).toBe(`In 21 drills, your rating went from 800 to ${points}.`);
  const backup = await exported();

  newDevice();
  const other = await launch();
  expect([(await restore(backup)).value.isChanged, await atHome()]).toEqual([true, points]);
  expect((await restore(backup)).value.isChanged).toBe(false);
  await other.eraseEverything();
  await visit(RATED);
  expect([rating(), await atHome()]).toEqual([800, undefined]);
});

test('without the database the rating lasts all the same', async () => {
  await launch();
  breakDatabase();
  await visit(RATED);
  await solve(1);
  await launch();
  await visit(RATED);
  expect(rating()).toBe(980);
});

test('while the stored tries cannot be read, the last rating stands and no score is called a record', async () => {
  const app = await launch();
  await visit(RATED);
  await solve(3);
  await app.settle();
  await launch();
  breakDatabase();
  await visit('#/drills');
  expect(rating()).toBe(1303);
  await visit(`${RATED}&skill=far`);
  expect([rating(), $('.caption').text()]).toEqual([1303, 'Skill far · Difficulty 1300']);
  await solve(1);
  expect([rating(), await atHome()]).toEqual([1311, 1311]);
  await visit(`${RATED}&mode=climb`);
  await solve(1);
  press('Show me');
  press('Result');
  expect($('.round-card').text()).not.toContain('record');
});

test('the frozen tries, rating, waiting drill and round open, and the weakest skill is a tap away', async () => {
  const frozen = JSON.parse(readFileSync('tests/app/frozen/rated-drills.json', 'utf8'));
  for (const [key, value] of Object.entries(frozen.local))
    localStorage.setItem(`pocket-classics:${key}`, JSON.stringify(value));
  const app = await launch();
  expect(await atHome()).toBe(frozen.rating);
  await restore(frozen.backup);
  await visit('#/drills');
  // The cache was written when a miss could cost more than a tenth, and is worked out afresh.
  expect([rating(), await atHome(), $('[data-mode] small').text()]).toEqual([1079, 1079, 'Best: 4Best: 9']);
  expect([$('.extremes b').text(), $('[data-weakest]').attr('href')]).toEqual([
    'Skill finishSkill far',
    `${RATED}&skill=far`,
  ]);
  await visit(RATED);
  expect($('output').text()).toBe('7/9');
  await visit(`${RATED}&mode=rush&seed=7`);
  expect([$('.round-card strong').text(), app.troubles]).toEqual(['2:20', []]);
});

test('a climb ends at its first miss, leads back to it, and leaves the rating alone', async () => {
  const app = await launch();
  await visit(`${RATED}&mode=climb&beat=1&seed=5`);
  await solve(2);
  press('Show me');
  press('Result');
  expect($('.round-card').text()).toBe(
    'Climb2drills solvedNew recordYou beat your friend, who solved 1!Practise what you missed',
  );
  press('Practise what you missed');
  await ready();
  press('+3');
  press('Result');
  const share = vi.fn();
  Object.assign(navigator, { share });
  press('Share');
  expect(share.mock.lastCall[0].url).toContain(`${RATED}&mode=climb&beat=2&seed=5`);
  await app.settle();
  await visit();
  expect($('[data-score]').attr('data-score'), 'the same link is not played twice').toBe('2');
  press('Play again');
  await ready();
  expect([$('.caption').text(), await atHome()]).toEqual(['Skill finish · Best: 2', undefined]);
});

test('a reload goes on with a climb, unless its drill was begun', async () => {
  await launch();
  await visit(`${RATED}&mode=climb`);
  await solve(1);
  await visit();
  expect($('.tools b').text()).toBe('1');
  press('+1');
  await visit();
  expect([$('[data-score]').attr('data-score'), $('.drill-words').text()]).toEqual(['1', 'You missed one drill.']);
});

test('a rush lasts three minutes less ten seconds a miss, and its clock stands while it is hidden or left', async () => {
  await launch();
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const pass = (time: number) => vi.advanceTimersByTimeAsync(time);
  const clock = () => $('[role=timer]').text();
  await visit(`${RATED}&mode=rush`);
  await pass(5000);
  press('Start');
  for (const key of ['+3', 'Skip']) {
    await pass(1);
    press(key);
  }
  await pass(20_500);
  expect([clock(), $('.tools b').text(), $('.drill-words b').text()]).toEqual(['2:30', '1', 'Ten seconds lost.']);
  vi.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(60_000);
  expect([clock(), $('.drawing[inert]').length]).toEqual(['2:30', 1]);
  // It only goes on: a drill that is covered cannot be skipped.
  press('Skip');
  await pass(10_000);
  await visit();
  await pass(60_000);
  press('Continue');
  await pass(139_000);
  press('+1');
  expect(clock()).toBe('0:01');
  await pass(1000);
  expect($('.round-card').text(), 'the drill on screen is no miss').toBe(
    'Rush1drill solvedBest: 1Practise what you missed',
  );
});

test('a rush with nothing solved is not shared, and its misses are practised in turn', async () => {
  const round = { format: 1, game: 'count', mode: 'rush', seed: 7, answers: '00', time: 160_000, changedAt: 1 };
  localStorage.setItem('pocket-classics:round:count:rush:7', JSON.stringify(round));
  await launch();
  await visit(`${RATED}&mode=rush&seed=7`);
  expect($('.key-row .key').text()).toBe('Play again');
  press('Practise what you missed');
  await ready();
  await solve(1);
  press('+3');
  expect(document.activeElement.textContent).toBe('Result');
});

test('a relaxed player is not offered a rush', async () => {
  await launch();
  (await import('../../src/ui/look/relaxed.ts')).relaxedSetting.set(true);
  await visit('#/drills');
  expect($('[data-mode] b').text()).toBe('Climb');
});
