import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { dailyStreak, firstTries, verdictOf } from '../../src/core/daily.ts';
import { addDays, isDay, localDay } from '../../src/core/day.ts';
import { onDay, onOldDaily, result } from './samples.ts';

afterEach(() => vi.unstubAllEnvs());

const daily = (day: string, fields = {}) => result({ ...onDay(day), ...fields });

test.each([
  ['Pacific/Kiritimati', '2027-03-29'],
  ['Europe/Warsaw', '2027-03-28'],
  ['Pacific/Honolulu', '2027-03-28'],
])('the day in %s is the date on the wall', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date('2027-03-28T21:59:00Z'))).toBe(day);
});

test('days follow one another through summer time and leap years', () => {
  vi.stubEnv('TZ', 'Europe/Warsaw');
  expect(['2027-03-28', '2027-10-31', '2028-02-28'].map((day) => addDays(day, 1))).toEqual([
    '2027-03-29',
    '2027-11-01',
    '2028-02-29',
  ]);
  expect(['2027-02-29', '2027-13-01', '2027-1-1', '2028-02-29'].map(isDay)).toEqual([false, false, false, true]);
});

test('a streak lasts while today is open, survives a flight west, and ends with a missed day', () => {
  const tries = firstTries(['2027-01-01', '2027-01-03', '2027-01-04'].map((day) => daily(day)));
  expect(['2027-01-03', '2027-01-04', '2027-01-05', '2027-01-06'].map((today) => dailyStreak(tries, today))).toEqual([
    2, 2, 2, 0,
  ]);
});

test('an old daily board and a day won with help both keep the streak', () => {
  const results = [daily('2027-01-01', onOldDaily('2027-01-01')), daily('2027-01-02', { helped: true })];
  const lost = daily('2027-01-03', { helped: true, outcome: 'lost' });
  expect([...results, lost].map(verdictOf)).toEqual(['solved', 'bronze', 'tried']);
  expect(dailyStreak(firstTries(results), '2027-01-02')).toBe(2);
});

test('only the first try counts, for the board’s own day', () => {
  const tries = firstTries([
    daily('2027-01-01', { outcome: 'abandoned' }),
    daily('2027-01-01'),
    daily('2027-01-02', { counts: false }),
  ]);
  expect(dailyStreak(tries, '2027-01-02')).toBe(0);
});

test('tomorrow’s board, won before today’s, leaves the streak as it was, and then joins it', () => {
  const streakOf = (...days: string[]) =>
    dailyStreak(firstTries(days.map((day) => daily(`2027-01-${day}`))), '2027-01-04');
  expect([streakOf('02', '03'), streakOf('02', '03', '05'), streakOf('02', '03', '05', '04')]).toEqual([2, 2, 4]);
});

test('no further result lowers the streak, whichever day it is for', () => {
  const today = '2027-01-04';
  const tries = fc.record({
    daily: fc.integer({ min: -6, max: 3 }).map((offset) => addDays(today, offset)),
    game: fc.constantFrom('mines', 'slide', 'snake'),
    outcome: fc.constantFrom('won', 'won', 'lost', 'abandoned'),
    helped: fc.boolean(),
  });
  const property = fc.property(fc.array(tries, { maxLength: 25, size: 'max' }), (played) => {
    const results = played.map((fields) => daily(fields.daily, fields));
    const streaks = results.map((_, index) => dailyStreak(firstTries(results.slice(0, index + 1)), today));
    expect(streaks).toEqual(streaks.toSorted((a, b) => a - b));
  });
  fc.assert(property, { numRuns: 300 });
});
