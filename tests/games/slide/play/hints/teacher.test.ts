// @vitest-environment jsdom

import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../../../../src/core/random.ts';
import { card } from '../../../../../src/games/slide/index.ts';
import { shuffledBoard } from '../../../../../src/games/slide/solver/deal.ts';
import { movesOf, teach } from '../../../../../src/games/slide/solver/method/method.ts';
import { recentResults } from '../../../../../src/platform/storage/results.ts';
import { act, mountGame, press, status } from '../../../../app/mount.ts';

vi.mock('../../../../../src/games/slide/play/engine.ts', () => import('../../engine-in-thread.ts'));

/** The first row is finished, and 5 is two cells from home. */
const SECOND_ROW = 'tiles=1,2,3,4,9,7,5,8,13,6,0,11,10,14,12,15';
const words = () => $('[data-hint]').text();
const said = () => $('[aria-live]').text().trim();
const tilesWith = (selector) => $.map($(selector).get(), ({ dataset }) => Number(dataset.tile));
const tap = (selector) => $(selector)[0].click();
async function hint() {
  act('hint');
  await vi.waitUntil(() => $('[data-hinted]').length, { interval: 1 });
}

test('a step is said and drawn, follows the player, and goes when it is done', async () => {
  await mountGame(card, SECOND_ROW);
  await hint();
  expect(said()).toBe('Bring tile 5 to its place. Move the gap to where the tile must go next. Slide tile 6 right.');
  expect([tilesWith('.aim'), tilesWith('.finished'), $('[data-spot=5]').attr('id')]).toEqual([
    [5],
    [1, 2, 3, 4],
    'slide-4',
  ]);
  expect($('.slide-way .ink path').attr('d')).toBe('M2.5 2.5L1.5 2.5L1.5 1.5L2.5 1.5');
  tap('[data-hinted]');
  expect([words(), said()]).toEqual([
    'Bring tile 5 to its place. Move the gap to where the tile must go next.',
    'Tile 6 right. Gap in row 3, column 2. Slide tile 7 down.',
  ]);
  while ($('[data-hinted]').length) tap('[data-hinted]');
  expect($('[data-tile=5]').attr('data-cell')).toBe('0,1');
  expect($('.hint, .aim, .finished, [data-spot], .slide-way')).toHaveLength(0);
});

test('it finds a new way after another move, a new aim after a broken row, and goes when it is tapped away', async () => {
  await mountGame(card, SECOND_ROW);
  await hint();
  tap('[data-tile=12]');
  expect([tilesWith('.aim'), $('[data-hinted]').length]).toEqual([[5], 1]);
  tap('[data-tile=3]');
  expect(words()).toMatch(/3/);
  expect(tilesWith('.finished')).toEqual([1, 2]);
  act('undo');
  expect(words()).toBe('');
  await hint();
  expect(tilesWith('.aim')).toEqual([5]);
  tap('[data-hint]');
  expect($('.hint, .aim, [data-hinted]')).toHaveLength(0);
});

test('"Show me" plays one step and stops, and Stop, a move or a pause hands it back', async () => {
  const { screen } = await mountGame(card, SECOND_ROW);
  const moves = () => screen.shown.runner.state.moves;
  await hint();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  for (const interrupt of [() => tap('.hint button:last-child'), () => tap('[data-hinted]'), () => act('pause')]) {
    const before = moves();
    press('Show me');
    await vi.advanceTimersByTimeAsync(700);
    expect(moves()).toBe(before + 1);
    interrupt();
    const stopped = moves();
    await vi.advanceTimersByTimeAsync(2000);
    expect(moves()).toBe(stopped);
  }
  act('hint');
  press('Show me');
  await vi.advanceTimersByTimeAsync(20_000);
  expect([moves(), $('[data-tile=5]').attr('data-cell'), words()]).toEqual([8, '0,1', '']);
});

test.each([
  [3, 3],
  [2, 4],
  [4, 2],
])('following hints wins %i×%i by the method, also with a reload after each tap', async (width, height) => {
  const { tiles } = shuffledBoard({ width, height }, new Random(8));
  let visit = await mountGame(card, `width=${width}&tiles=${tiles}`);
  for (;;) {
    await hint();
    tap('[data-hinted]');
    if (status() === 'won') break;
    visit.leave();
    visit = await mountGame(card);
  }
  expect(recentResults()).toMatchObject([{ helped: true, moves: movesOf(teach({ width, tiles })).length }]);
});

test('it finishes the column that a player of fringes has begun, and then goes on by rows', async () => {
  await mountGame(card, 'tiles=1,2,3,4,5,6,13,9,8,12,11,24,0,10,7,14,15,21,17,18,19,20,16,22,23');
  const sentences = [];
  while (!/Bring tile/.test(sentences.at(-1))) {
    await hint();
    sentences.push(words());
    while ($('[data-hinted]').length) tap('[data-hinted]');
  }
  expect(sentences).toEqual([
    expect.stringMatching(/^Tiles \d+ and \d+ go in together\. First park/),
    expect.stringContaining('to the right of it'),
    'Now slide tiles 16 and 21 into their places, and the column is finished.',
    expect.stringContaining('Bring tile 7 to its place'),
  ]);
});

test('it keeps to the rows for a player who follows it, though a column gets ahead by chance', async () => {
  await mountGame(card, 'tiles=0,1,8,7,5,3,2,4,12,6,13,11,10,14,15,9');
  await hint();
  tap('[data-hinted]');
  await hint();
  expect([tilesWith('.finished'), words()]).toEqual([[1, 5], expect.stringContaining('Bring tile 2 to its place')]);
});

test('the shortest way is a choice that is kept, with a way back', async () => {
  await mountGame(card, 'tiles=8,6,7,2,5,4,3,0,1');
  await hint();
  press('Shortest way');
  await expect.poll(words).toContain('takes 31 moves');
  expect($('.aim, .slide-way')).toHaveLength(0);
  tap('[data-hinted]');
  await hint();
  expect(words()).toContain('takes 30 moves');
  press('Step by step');
  await expect.poll(words).toContain('Bring tile 1 to its place');
});
