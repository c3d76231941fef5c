// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test } from 'vitest';
import { daySeed } from '../../../../src/core/daily.ts';
import { addDays } from '../../../../src/core/day.ts';
import { hashText } from '../../../../src/core/random.ts';
import { card } from '../../../../src/games/slide/index.ts';
import { rules } from '../../../../src/games/slide/rules/rules.ts';
import { boardOf } from '../../../../src/games/slide/rules/setup.ts';
import { pictureSetting } from '../../../../src/games/slide/settings.ts';
import { dayBoard } from '../../../../src/games/slide/solver/day-board.ts';
import { movesOf, stepsUntil } from '../../../../src/games/slide/solver/method/method.ts';
import { BUILT_IN } from '../../../../src/games/slide/view/pictures/picture.ts';
import { mountGame } from '../../../app/mount.ts';
import { expectTopMark } from '../../solutions.ts';
import { timed } from '../timed.ts';

const boardOn = (day: string) => dayBoard(day, daySeed('slide', day));
/** From a Monday. */
const days = Array.from({ length: 365 }, (_, index) => addDays('2027-01-04', index));
const year = days.map(boardOn);

test('a year of days’ boards and pars stays the same', () => {
  expect(year.slice(0, 7).map(({ setup }) => rules.level(setup))).toEqual('3x3 3x4 3x5 4x4 4x4 4x5 4x6'.split(' '));
  expect(hashText(JSON.stringify(year))).toBe(411_409_687);
});

test('the taught method wins gold on every day at two taps a second', () => {
  for (const [index, board] of year.entries()) {
    const solution = timed(movesOf(stepsUntil(boardOf(board.setup))), 500);
    expectTopMark(rules, board, solution, { least: 500, mean: 500 }, days[index]);
  }
});

test('the picture changes every day but at Christmas, on any date', () => {
  const pictures = year.map(({ setup }) => setup.picture);
  expect(new Set(pictures)).toEqual(new Set(BUILT_IN));
  expect(days.filter((_, index) => pictures[index] === 'christmas')).toEqual([
    '2027-12-24',
    '2027-12-25',
    '2027-12-26',
  ]);
  expect(days.filter((_, index) => pictures[index] === pictures[index - 1])).toEqual(['2027-12-25', '2027-12-26']);
  for (const day of ['0001-01-01', '1969-12-31', '9999-12-31']) expect(BUILT_IN).toContain(boardOn(day).setup.picture);
});

test('the day’s picture takes the place of the player’s, but not of plain numbers', async () => {
  pictureSetting.set('reef');
  const { leave } = await mountGame(card, `today=${days[0]}`);
  expect($('.slide-parts').css('--slide-picture')).toContain(`/${year[0].setup.picture}.webp`);
  leave();
  pictureSetting.set('plain');
  await mountGame(card, `today=${days[1]}`);
  expect($('.slide-parts').hasClass('plain')).toBe(true);
});
