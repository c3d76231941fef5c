import { expect, inject, test } from 'vitest';
import {
  BUDGETS,
  GAME_IDS,
  weighFirstBoard,
  weighHome,
  weighNoScriptPage,
  weighPrecached,
} from '../../tools/browser/weight.ts';
import { newPlayer } from './harness.ts';

// A translation is loaded on top of the English texts, so it is the heavier case.
const newcomer = () => newPlayer({ locale: 'pl-PL' });

test('the home screen keeps to its budget', async () => {
  expect(await weighHome(inject('build'), await newcomer())).toBeLessThanOrEqual(BUDGETS.home);
});

test.each(GAME_IDS)('the first board of %s keeps to its budget', async (game) => {
  expect(await weighFirstBoard(inject('build'), game, await newcomer())).toBeLessThanOrEqual(BUDGETS.firstBoard);
});

test('the no-script pages and the whole build keep to their budgets', () => {
  expect(weighNoScriptPage(inject('build'))).toBeLessThanOrEqual(BUDGETS.noScriptPage);
  expect(weighPrecached(inject('build'))).toBeLessThanOrEqual(BUDGETS.precached);
});

test.each(['#/records', '#/mines'])('the games’ styles come after the screens’, starting from %s', async (first) => {
  const player = await newPlayer();
  for (const route of [first, '#/daily', '#/settings', '#/snake', '#/slide', '#/mines', '#/records'])
    await player.visit(route);
  const sheets = await player.page.evaluate(() => [...document.styleSheets].map(({ href }) => href));
  expect(sheets.map((href) => /assets\/(\w+)-/.exec(href)[1]).join(' ')).toMatch(/^index shared( game){3}$/);
  const selectors = await player.page.evaluate(() =>
    [...document.styleSheets[0].cssRules].flatMap((rule) => (rule as CSSStyleRule).selectorText ?? []),
  );
  expect(selectors[0], 'the colours come first').toBe(':root');
  const styled = [...new Set(selectors)].filter((selector) => ['.key', '.group', '.sheet', '.home'].includes(selector));
  expect(styled, 'the parts’ styles come before the screens’').toEqual(['.key', '.group', '.sheet', '.home']);
});
