// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { averages } from '../../../src/ui/controls/averages.ts';
import { figures } from '../../../src/ui/controls/figures.ts';

const games = (outcomes: string[], more = {}) =>
  outcomes.map((outcome) => ({ outcome, purpose: { kind: 'free' }, counts: true, time: 9000, helped: false, ...more }));
const WINS = ['won', 'won', 'won'];

test('an average with too many unfinished games says DNF, and why', () => {
  const shown = figures(...averages(games([...WINS, 'abandoned', 'lost'])));
  expect(shown.children().first().text()).toBe('Average of 5DNF');
  expect(shown.find('.figure-note dd').text()).toMatch(/did not finish.*lost or given up/);
});

test('one unfinished game needs no note, and games with a score have no averages', () => {
  expect(averages(games([...WINS, 'won', 'abandoned']))).toEqual([['Average of 5', '0:09.00']]);
  expect(averages(games(Array(5).fill('lost'), { score: 0 }))).toEqual([]);
});
