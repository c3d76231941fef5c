// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test } from 'vitest';
import { bestResult } from '../../../../src/games/snake/play/levels.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { writeSave } from '../../../../src/platform/storage/saves.ts';
import { choose, press } from '../../../app/mount.ts';
import { eating, record, runOf, setupOf } from '../games.ts';
import { haveResult, open, pass, withFakeTime } from './field.ts';

withFakeTime();

const LEVEL = 'classic-10x10-classic';
const question = () => $('.sheet.modal[open]').text();

function saveWithFiveMeals(changes = {}, more = {}) {
  haveResult(LEVEL, 2);
  writeSave(runOf(record(setupOf(changes), eating(5), ({ score }) => score === 5).recording, more));
}

test.each([
  ['New', '', () => press('New')],
  ['another level', '', () => choose('level', 'Play')],
  ['a restart', '', () => choose('menu', 'Restart this board')],
  ['a link', 'width=16&height=16', () => undefined],
])('a score counts when its game is left by %s', async (_, query, leave) => {
  saveWithFiveMeals();
  const opening = open(query);
  if (!query) await opening;
  await leave();
  while (!question().includes('Keep playing')) await pass(10);
  expect(question()).toContain('Its score is kept');
  press('Start new game');
  await opening;
  await pass(0);
  expect(bestResult(LEVEL)).toMatchObject({ id: 'sample', score: 5 });
});

test('a score from practice still sets no record when it is left', async () => {
  saveWithFiveMeals({}, { counts: false });
  await open();
  press('New');
  await pass(0);
  press('Start new game');
  await pass(0);
  expect(bestResult(LEVEL).score).toBe(2);
});

test.each(['peaceful', 'classic'])('a %s race has no score to keep, and is given up', async (mode) => {
  saveWithFiveMeals({ mode, goal: 25 });
  await open();
  press('New');
  await pass(0);
  expect(question()).toMatch(/^Give up this game\?It is not finished/);
  press('Start new game');
  await pass(0);
  expect(recentResults().at(-1)).toMatchObject({ id: 'sample', outcome: 'abandoned' });
});
