// @vitest-environment jsdom

import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { starsOf } from '../../../../src/core/stars.ts';
import { card } from '../../../../src/games/snake/index.ts';
import { headingsOf, LESSONS } from '../../../../src/games/snake/play/path/lessons.ts';
import { path } from '../../../../src/games/snake/play/path/path.ts';
import { STAGES } from '../../../../src/games/snake/play/path/stages.ts';
import { sheets } from '../../../../src/games/snake/play/sheets.ts';
import { startHelp } from '../../../../src/games/snake/play/start-help.ts';
import { LEFT, RIGHT } from '../../../../src/games/snake/rules/geometry.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { patternSetting, retroSetting } from '../../../../src/games/snake/settings.ts';
import { followed } from '../../../../src/games/snake/solver/escape/ground.ts';
import { WayFinder } from '../../../../src/games/snake/solver/escape/way-out.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { writeSave } from '../../../../src/platform/storage/saves.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { relaxedSetting } from '../../../../src/ui/look/relaxed.ts';
import { remountGame, status } from '../../../app/mount.ts';
import { expectSoundPath, expectTopMark, stagesOf } from '../../solutions.ts';
import frozen from '../frozen/pattern.json';
import { runOf, setupOf } from '../games.ts';
import { cue, ending, haveResult, head, open, pass, type, withFakeTime } from './field.ts';
import solutions from './path-solutions.json';

withFakeTime();

const words = () => $('[data-lesson]').text();
const said = () => $('[aria-live]').text();
const arrow = (way: string) => type(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);

test('every stage has a solution for three stars, at a pace that a person can keep', () => {
  // A duel's log holds the bot's turns too, so only the races are held to a pace.
  expectSoundPath(card, rules, path, solutions, { least: 0, mean: 0 });
  for (const stage of stagesOf(path).filter(({ setup }) => setup.goal))
    expectTopMark(rules, stage, solutions[stage.id], { least: 70, mean: 400 }, stage.id);
});

test('within a chapter each race asks for more than the one before, and each chapter ends harder', () => {
  const demands = path.chapters
    .slice(1)
    .map(({ stages }) => stages.filter(({ setup }) => setup.goal).map(({ id }) => solutions[id].demand));
  for (const series of [...demands, demands.map((chapter) => chapter.at(-1))])
    expect(series).toEqual([...new Set(series)].sort((one, other) => one - other));
});

test.each([
  ['roomy-side', RIGHT],
  ['two-doors', LEFT],
])('in %s the turn that is warned of is a trap', (id, turn) => {
  const { setup, legs } = LESSONS.find((lesson) => lesson.id === id);
  const state = followed({ ...rules.start(setup), status: 'playing' }, [...headingsOf(legs.slice(0, 1)), turn]);
  expect(finishJob(new WayFinder(state.field).find(state, 1e6)).verdict).toBe('trapped');
});

test.each(LESSONS.map(({ id }, index) => [id, index + 1]))(
  '%s is won for three stars by the keys that a screen reader is told',
  async (id, stage) => {
    await open(`stage=${stage}`);
    expect([$('.snake-sign').text(), words().split('\n')[1]]).toEqual(['', 'Tap to start.']);
    type(' ');
    for (let turns = 0; turns < 12 && status() !== 'won'; turns++) {
      await pass(2500);
      const asked = /(?:Swipe|Press the) (up|right|down|left)|Which way/.exec(said());
      if (status() === 'won') break;
      expect(asked, said()).not.toBeNull();
      if (asked[1]) arrow(asked[1]);
      else {
        const [wrong, right] = id === 'roomy-side' ? ['right', 'left'] : ['left', 'right'];
        arrow(wrong);
        expect(words()).toMatch(/^That (side|room)/);
        arrow(right);
      }
    }
    await pass(100);
    expect(starsOf(recentResults().at(-1))).toBe(3);
  },
);

test('a lesson waits at the bend, also after a reload, and says why a turn is declined', async () => {
  const { leave } = await open('stage=1');
  type(' ');
  arrow('up');
  expect(words()).toMatch(/^Not yet/);
  await pass(5000);
  expect([words(), head()]).toEqual(['Turn it towards the next apple.\nSwipe up.', '6,6']);
  leave();
  await remountGame(card, 'stage=1');
  type('p');
  await pass(5000);
  expect([status(), head()]).toEqual(['playing', '6,6']);
  arrow('left');
  expect(words()).toMatch(/cannot go backwards/);
  arrow('down');
  expect(words()).toMatch(/away from the apple.*\nSwipe up\.$/);
  arrow('up');
  await pass(100);
  expect([words().trim(), head()]).toEqual(['Turn it towards the next apple.', '6,5']);
});

test.each([
  ['stage=9', 'Now the snake does not wait'],
  ['stage=11', 'Go out on one side'],
  ['today=2026-12-30', 'Go out on one side'],
])('the sign of %s says what is special there', async (query, words) => {
  await open(query);
  expect($('.snake-sign .on').text()).toContain(`Tap to start. ${words}`);
});

test.each([
  ['mix=race', 'Eat 25 apples as fast as you can.', 'of 25 apples.'],
  ['mix=race,moving', 'Catch 25 beetles as fast as you can.', 'of 25 beetles.'],
  ['stage=9', 'apples as fast as you can.', 'apples.'],
])('%s states its goal before the start, and how much of it was reached', async (query, goal, reached) => {
  const { screen } = await open(query);
  expect(cue()).toContain(goal);
  type('ArrowUp');
  await pass(5000);
  expect(ending(screen)).toContain(reached);
});

test('a key starts a lost stage again, but never leaves a day’s board for a free game', async () => {
  // One that was begun before a crash was forgiven.
  const purpose = { kind: 'day', id: '2026-12-21', par: { gold: 1, silver: 2 } };
  writeSave(runOf({ setup: setupOf({ goal: 15 }), log: '', time: 0 }, { purpose }));
  for (const [query, after] of [
    ['stage=9', 'ready'],
    ['today=2026-12-21', 'lost'],
  ]) {
    const { leave } = await open(query);
    type(' ');
    await pass(3000);
    expect(status()).toBe('lost');
    type(' ');
    await pass(500);
    expect(status()).toBe(after);
    leave();
  }
});

test('settings offer the patterns that are earned, and the stored one', async () => {
  localStorage.setItem('pocket-classics:setting:snake.pattern', JSON.stringify(frozen['snake.pattern']));
  rereadSettings();
  retroSetting.set(true);
  for (const { id, par } of LESSONS) haveResult('path', 0, { purpose: { kind: 'stage', id, par }, outcome: 'won' });
  const [, patterns] = sheets.settings();
  await vi.waitUntil(() => patterns.find('.gift-choice').length === 6);
  const labels = [...patterns.find('label')].map((label) => label.textContent);
  expect(labels).toEqual(['Spotted', 'Berry hearts', 'Tiger']);
  expect(patterns.find('small').first().text()).toBe('Finish chapter 3 of the path: Among the hedges');
  patterns.find('input').eq(1).trigger('change');
  expect([patternSetting.get(), retroSetting.get()]).toEqual(['berry', false]);
});

test('a race for beetles names them once, Relaxed hurries nobody, and a stage’s note goes with its board', async () => {
  relaxedSetting.set(true);
  await open('mix=race,moving');
  expect(cue()).toBe('Tap to start. Catch 25 beetles.');
  const runner = { run: { setup: STAGES.meadow[0].setup, purpose: { kind: 'challenge' } } };
  expect(startHelp({ runner })).toBe('Now the snake does not wait for you. Eat 22 apples.');
});
