import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLaterChange, orderAfter } from '../../src/core/order.ts';
import { mergeResults, recordsAmong, resultOrder } from '../../src/core/result.ts';
import { levelStats, trimmedAverage } from '../../src/core/stats.ts';
import { onOldDaily, result } from './samples.ts';

test('merging is the same in any order and any number of times', () => {
  const results = fc
    .array(fc.record({ id: fc.constantFrom('a', 'b', 'c'), outcome: fc.constantFrom('won', 'lost', 'abandoned') }))
    .map((list) => list.map((fields) => result(fields)));
  fc.assert(
    fc.property(results, (list) => {
      const merged = mergeResults(list);
      expect(mergeResults([...list.toReversed(), ...merged])).toEqual(merged);
      expect(merged).toHaveLength(new Set(list.map(({ id }) => id)).size);
    }),
  );
});

test('a finish in one tab outlasts giving up in another', () => {
  const [given, won] = [result({ id: 'a', outcome: 'abandoned' }), result({ id: 'a' })];
  expect(mergeResults([given, won])).toEqual([won]);
});

test('only unaided games on dealt boards set records', () => {
  const slow = result({ time: 900 });
  const others = [
    { helped: true },
    { purpose: { kind: 'given' } },
    { counts: false },
    { outcome: 'lost' },
    { time: 900 },
  ];
  const fast = result({ time: 899 });
  expect(recordsAmong([slow, ...others.map((fields) => result({ time: 1, ...fields })), fast])).toEqual([slow, fast]);
});

test('a board that its first move wins sets no record, and counts for nothing', () => {
  const games = [result({ time: 900 }), result({ time: 0, moves: 1 })];
  expect(levelStats(games)).toMatchObject({ played: 1, median: 900, best: games[0] });
});

test('a second first try at a daily board sets no record', () => {
  const tries = [
    ['2027-01-01', 'lost', 1],
    ['2027-01-01', 'won', 2],
    ['2027-01-02', 'won', 3],
  ].map(([daily, outcome, time]) => result({ ...onOldDaily(daily), outcome, time }));
  expect([recordsAmong(tries), levelStats(tries).best]).toEqual([[tries[2]], tries[2]]);
});

test('results stay in the order in which they were filed, whatever the clock said', () => {
  const property = fc.property(fc.array(fc.oneof(fc.nat(5), fc.integer({ min: 0, max: 8.64e15 }))), (dates) => {
    const filed = [];
    for (const endedAt of dates) filed.push(result({ endedAt, order: orderAfter(filed.map(resultOrder), endedAt) }));
    expect(mergeResults(filed.toReversed())).toEqual(filed);
  });
  fc.assert(property);
});

test.each([
  ['later', { changedAt: 95 }, { changedAt: 90 }, true],
  ['earlier', { changedAt: 90 }, { changedAt: 95 }, false],
  ['from before our clock was set back', { changedAt: 90 }, { changedAt: 10, order: 91 }, false],
  ['from before our clock was set back, which it still is', { changedAt: 500 }, { changedAt: 99, order: 501 }, false],
  ['after ours, on a clock set back', { changedAt: 10, order: 91 }, { changedAt: 90 }, true],
  ['on a clock far ahead', { changedAt: 900 }, { changedAt: 90 }, false],
  ['earlier than ours on a clock far ahead', { changedAt: 90 }, { changedAt: 900 }, false],
  ['later, where our clock was once far ahead', { changedAt: 95 }, { changedAt: 90, order: 901 }, true],
  ['earlier, where its clock was once far ahead', { changedAt: 80, order: 901 }, { changedAt: 90 }, false],
])('on day 100, a backup’s setting that was changed %s', (_, theirs, ours, isTaken) => {
  const DAY = 86_400_000;
  const inDays = ({ changedAt, order }) => ({ changedAt: changedAt * DAY, order: order && order * DAY });
  expect(isLaterChange(inDays(theirs), inDays(ours), 100 * DAY)).toBe(isTaken);
});

test('a score counts when the game is lost, and time breaks a tie', () => {
  const games = [
    [0, 1],
    [5, 900],
    [4, 1],
    [5, 800],
  ].map(([score, time]) => result({ outcome: 'lost', score, time }));
  expect(recordsAmong(games)).toEqual([games[1], games[3]]);
});

test('a level has its median, win rate and streaks', () => {
  const games = [
    { time: 10 },
    { time: 40 },
    { time: 20 },
    { outcome: 'abandoned' },
    { outcome: 'lost', helped: true },
    { time: 90 },
  ];
  expect(levelStats(games.map(result))).toMatchObject({
    played: 5,
    median: 30,
    winRate: 0.8,
    streak: 1,
    longestStreak: 3,
    best: { time: 10 },
  });
});

test.each([
  [12, 1],
  [50, 3],
  [100, 5],
])('an average of %i drops %i at each end, and bears as many unfinished games', (count, dropped) => {
  const games = (fast, unfinished) =>
    Array.from({ length: count }, (_, index) =>
      result({ time: index < fast ? 200 : 1000, outcome: index < count - unfinished ? 'won' : 'abandoned' }),
    );
  expect(trimmedAverage(games(dropped, dropped), count)).toBe(1000);
  expect(trimmedAverage(games(dropped + 1, 0), count)).toBeCloseTo(1000 - 800 / (count - 2 * dropped));
  expect(trimmedAverage(games(0, dropped + 1), count)).toBe(Number.POSITIVE_INFINITY);
});

test('an average of five drops the best and the worst, and an unfinished game is the worst', () => {
  const games = [500, 1, 20, 30, 40, 100].map((time) => result({ time }));
  const unfinished = () => result({ outcome: 'abandoned', time: 2 });
  expect(trimmedAverage(games, 5)).toBe(30);
  expect(trimmedAverage(games, 12)).toBeUndefined();
  expect(trimmedAverage([...games.slice(0, 5), unfinished()], 5)).toBe(30);
  expect(trimmedAverage([...games, unfinished(), unfinished()], 5)).toBe(Number.POSITIVE_INFINITY);
});
