import { expect, test } from 'vitest';
import { hashText, Random } from '../../src/core/random.ts';

test('the sequence and the hash are frozen, as stored games depend on them', () => {
  const random = new Random(1);
  expect([random.uint32(), random.below(1000), random.state, hashText('mines 2027-01-31')]).toMatchInlineSnapshot(`
    [
      1580013426,
      81,
      1013904243,
      118559451,
    ]
  `);
  expect(hashText('foobar')).toBe(0xbf9cf968);
});

test('a generator carries on from its state', () => {
  const random = new Random(7);
  random.uint32();
  expect(new Random(random.state).uint32()).toBe(random.uint32());
});

test('each order of a shuffle is equally likely', () => {
  const random = new Random(3);
  const counts = new Map<string, number>();
  for (let round = 0; round < 24_000; round++) {
    const order = random.shuffle([1, 2, 3, 4]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquare).toBeLessThan(49.7);
});
