// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { drawEnd } from '../../src/app/path/end.ts';
import { progressOf } from '../../src/app/path/progress.ts';
import { stagesOf } from '../../src/app/path/stages.ts';
import { drawChapters } from '../../src/app/path/trail.ts';
import { writeChallenge } from '../../src/core/challenge.ts';
import { starsIn } from '../../src/core/stars.ts';
import { addResult, recentResults } from '../../src/platform/storage/results.ts';
import { savesOf } from '../../src/platform/storage/saves.ts';
import { onStage, result } from '../core/samples.ts';
import { gift, pathCard } from './count-game.ts';
import { act, choose, mountGame, press, remountGame, status } from './mount.ts';

const card = pathCard();
const board = () => $('output').text();
const stars = () => Object.fromEntries(starsIn('count', recentResults()));
const resultSheet = async () => {
  await expect.poll(() => $('.result[open]').length).toBe(1);
  return $('.result[open]');
};

test('a lesson declines a wrong move, says why, and returns to its sentence', async () => {
  await mountGame(card, 'stage=1');
  expect([$('[data-lesson]').text(), $('.caption').text()]).toEqual(['Add twos.', 'Lesson 1 · Count to 4']);
  press('+3');
  expect([$('[data-lesson]').text(), board()]).toEqual(['Not three.', '0/4']);
  press('+2');
  expect([$('[data-lesson]').text(), board()]).toEqual(['Add twos.', '2/4']);
});

test('a stage is there to be tried again, and its best try stands', async () => {
  await mountGame(card, 'stage=2');
  expect($('.words').text()).toBe('Now five.');
  press('+2', '+2', '+1');
  expect((await resultSheet()).find('.news').text()).toBe('3 movesFor 3 stars: 2 moves');
  expect(stars()).toEqual({ five: 2 });
  for (const moves of [
    ['+3', '+2'],
    ['+3', '+3'],
  ]) {
    act('new');
    await expect.poll(status).toBe('ready');
    press(...moves);
    expect(stars()).toEqual({ five: 3 });
  }
  expect((await resultSheet()).find('.primary').text()).toBe('Try again');
});

test('a restart costs no star, and help leaves one', async () => {
  const first = await mountGame(card, 'stage=2');
  press('+1');
  await choose('menu', 'Restart this board');
  await expect.poll(board).toBe('0/5');
  press('+3', '+2');
  first.leave();
  await mountGame(card, 'stage=3');
  act('hint');
  press('+3', '+3');
  expect(stars()).toEqual({ five: 3, a: 1 });
  expect((await resultSheet()).find('.news').text()).toContain('With help, so one star');
});

test('the win that finishes a chapter brings its gift, once', async () => {
  const use = vi.spyOn(gift, 'use');
  const offered = [];
  for (const [query, ...moves] of [
    ['stage=2', '+3', '+2'],
    ['stage=1', '+2', '+2'],
    ['stage=1', '+2', '+2'],
  ]) {
    const { leave } = await mountGame(card, query);
    press(...moves);
    const sheet = await resultSheet();
    offered.push(sheet.find('.gift b').text());
    sheet.find('.gift .key').trigger('click');
    leave();
  }
  expect([offered, use.mock.calls.length]).toEqual([['', 'Red numbers', ''], 1]);
});

test('the finale comes with the first win of the last stage, and with the win that leaves none unwon', async () => {
  for (const id of ['no-threes', 'five', 'a', 'b']) addResult(result(onStage(id)));
  const endings = [];
  for (const number of [6, 6, 5]) {
    const { leave } = await mountGame(card, `stage=${number}`);
    press('+3', '+3');
    const sheet = await resultSheet();
    endings.push(['h2', '.finale', '.primary'].map((part) => sheet.find(part).text()));
    leave();
  }
  expect(endings).toEqual([
    ['You reached the end!', 'The golden sixYou can count.', 'See the path'],
    ['You won!', '', 'See the path'],
    ['You won every stage!', 'The golden sixYou can count.', 'See the path'],
  ]);
});

test.each([
  [[3, 3, 3, 3, 3, 0], 'It waits for whoever wins stage 6.', undefined],
  [[3, 0, 1, 0, 3, 1], '2 stages are still waiting for you.', '#/count?stage=2'],
  [[3, 3, 2, 3, 3, 3], 'One stage still has stars to give.', '#/count?stage=3'],
  [[3, 3, 3, 3, 3, 3], 'Every single star is yours.', '#/count'],
])('with the stars %j, the trail’s end says “%s”', async (won, text, link) => {
  const { game } = await card.load();
  const stops = stagesOf(game);
  const known = new Map(stops.map(({ stage }, index) => [stage.id, won[index]]).filter(([, count]) => count > 0));
  const end = drawEnd('count', game.path.finale, stops, known);
  expect(end.text()).toContain(text);
  expect([end.find('a').attr('href'), end.find('.statue.won').length]).toEqual([link, link ? 1 : 0]);
});

test('the next stage takes this one’s place, so that Back does not go through them all', async () => {
  const first = await mountGame(card, 'stage=1');
  const { visit } = history.state;
  press('+2', '+2');
  await resultSheet();
  press('Next');
  await expect.poll(board).toBe('0/5');
  expect([$('.words').text(), history.state.visit]).toEqual(['Now five.', visit]);
  first.leave();
  expect(location.hash).toBe('#/count?stage=2');
  await remountGame(card, 'stage=2');
  expect(board()).toBe('0/5');
});

test('a stage that is half played does not shut the player out of free play', async () => {
  await mountGame(card, 'stage=1');
  press('+2');
  await choose('menu', 'New game', 'Twenty');
  await expect.poll(board).toBe('0/20');
  expect($('[data-lesson]')).toHaveLength(0);
});

test('an undo ends a lesson’s correction, which was about another position', async () => {
  await mountGame(card, 'stage=1');
  press('+2', '+3');
  act('undo');
  expect($('[data-lesson]').text()).toBe('Add twos.');
});

test('a stage replaces no game, and comes back after a reload, begun or not', async () => {
  const free = await mountGame(card);
  await expect.poll(status).toBe('ready');
  press('+3');
  free.leave();
  (await mountGame(card, 'stage=1')).leave();
  const untouched = await remountGame(card, 'stage=1');
  expect([board(), savesOf('count').length]).toEqual(['0/4', 1]);
  press('+2');
  untouched.leave();
  const fromHome = await mountGame(card);
  expect([board(), $('[data-lesson]').length]).toEqual(['3/10', 0]);
  fromHome.leave();
  await mountGame(card, 'stage=1');
  expect([board(), $('[data-lesson]').text()]).toEqual(['2/4', 'Add twos.']);
});

test('the trail marks a stage that is begun, and opens it though it is not reached', async () => {
  await mountGame(card, 'stage=6');
  press('+2');
  const { game } = await card.load();
  const trail = $(drawChapters('count', game, stagesOf(game), new Map()).map((chapter) => chapter[0]));
  expect(trail.find('a:has(.begun-mark)').attr('href')).toBe('#/count?stage=6');
});

test('a lesson that comes as a challenge still says its goal', async () => {
  const run = { game: 'count', rules: 1, purpose: { kind: 'free' }, setup: { goal: 4 } };
  await mountGame(card, await writeChallenge('challenge=', run, { outcome: 'won', time: 9, moves: 2, helped: false }));
  expect($('[data-lesson]').text()).toBe('Add twos.');
});

test.each(['0', '7', '1.5', 'one', ''])('stage “%s” is refused with the numbers that there are', async (typed) => {
  await mountGame(card, `stage=${typed}`);
  expect($('[role=alert]').text()).toContain(`no stage “${typed}”. This path has stages 1 to 6.`);
});

test('a lesson has no clock, par or Review, and any win without help has all its stars', async () => {
  const { root } = await mountGame(card, 'stage=1');
  expect(root.hasClass('unmeasured')).toBe(true);
  press('+2', '+1', '+1');
  const sheet = await resultSheet();
  expect([sheet.text(), Object.values(stars())]).toEqual(['You won!Next', [3]]);
  press('Next');
  await expect.poll(() => root.hasClass('unmeasured')).toBe(false);
});

test('three stages beyond the furthest win are open, and the trail shows each one’s stars', async () => {
  const { game } = await card.load();
  const stops = stagesOf(game);
  const won = new Map([['five', 2]]);
  const keys = $(drawChapters('count', game, stops, won).map((chapter) => chapter[0])).find('[data-stage]');
  expect(keys.get().map(({ dataset, tagName }) => `${dataset.stage} ${dataset.stars} ${tagName}`)).toEqual([
    '1 0 A',
    '2 2 A',
    '3 0 A',
    '4 0 A',
    '5 0 A',
    '6 0 SPAN',
  ]);
  expect([new Map(), won, new Map([['d', 1]])].map((known) => progressOf(stops, known, new Set()).next.number)).toEqual(
    [1, 3, 1],
  );
});
