import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeResults, recordsAmong } from '../../src/core/result.ts';
import { levelStats, trimmedAverage } from '../../src/core/stats.ts';
import { result } from './samples.ts';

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
  const others = [{ helped: true }, { origin: 'given' }, { origin: 'practice' }, { outcome: 'lost' }, { time: 900 }];
  const fast = result({ time: 899 });
  expect(recordsAmong([slow, ...others.map((fields) => result({ time: 1, ...fields })), fast])).toEqual([slow, fast]);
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

test('an average of five drops the best and the worst, and an unfinished game is the worst', () => {
  const games = [500, 1, 20, 30, 40, 100].map((time) => result({ time }));
  const unfinished = () => result({ outcome: 'abandoned', time: 2 });
  expect(trimmedAverage(games, 5)).toBe(30);
  expect(trimmedAverage(games, 12)).toBeUndefined();
  expect(trimmedAverage([...games.slice(0, 5), unfinished()], 5)).toBe(30);
  expect(trimmedAverage([...games, unfinished(), unfinished()], 5)).toBeUndefined();
});
