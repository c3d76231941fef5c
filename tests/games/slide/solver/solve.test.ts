import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { solvedTiles } from '../../../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../../../src/games/slide/solver/by-hand.ts';
import { shuffledTiles } from '../../../../src/games/slide/solver/deal.ts';
import { PatternStore } from '../../../../src/games/slide/solver/pattern-store.ts';
import { solve } from '../../../../src/games/slide/solver/solve.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { breadthFirst, expectSolves, tilesOf, wander } from '../positions.ts';

const store = new PatternStore();

const korf = sharedData('korf100.jsonl');

test('3×3 answers equal a full breadth-first search, at every distance', () => {
  const sample = [...breadthFirst(3)].filter(
    ([, distance], index) => index % 60 === 0 || distance < 9 || distance > 29,
  );
  expect(new Set(sample.map(([, distance]) => distance)).size).toBe(32);
  for (const [key, distance] of sample) {
    const { moves, optimal } = finishJob(solve(store, tilesOf(key)));
    expectSolves(tilesOf(key), moves);
    expect([moves.length, optimal]).toEqual([distance, true]);
  }
});

test.skipIf(!korf)("proves the published lengths of a third of Korf's positions", () => {
  for (const { tiles, optimal } of readJsonLines(korf as string).filter(({ n }) => n % 3 === 0)) {
    const plan = finishJob(solve(store, tiles));
    expectSolves(tiles, plan.moves);
    expect([plan.moves.length, plan.optimal]).toEqual([optimal, true]);
  }
});

test.each([4, 5, 7, 10])('at size %i the plans get shorter, and each solves the position', (size) => {
  const tiles = shuffledTiles(size, new Random(size));
  const job = solve(store, tiles);
  const lengths = [];
  let slice = job.next();
  for (; !slice.done; slice = job.next()) {
    if (!slice.value) continue;
    expectSolves(tiles, slice.value.moves);
    expect(slice.value.moves.length).toBeLessThan(lengths.at(-1) ?? Number.POSITIVE_INFINITY);
    lengths.push(slice.value.moves.length);
  }
  expectSolves(tiles, slice.value.moves);
  expect(slice.value.optimal).toBe(size === 4);
  expect(slice.value.moves.length).toBeLessThanOrEqual(Math.min(...lengths, solveByHand(tiles).length * 0.7));
});

test.each([4, 5, 6, 10])('at size %i a position near the goal gets its proven short solution', (size) => {
  const random = new Random(size);
  for (const length of [0, 1, 2, 7, 12, 20, 24]) {
    const { tiles } = wander(solvedTiles(size), length, random);
    const plan = finishJob(solve(store, tiles));
    expectSolves(tiles, plan.moves);
    expect(plan.optimal).toBe(true);
    expect(plan.moves.length).toBeLessThanOrEqual(length);
  }
});

test('refuses an unsolvable position', () => {
  expect(() => finishJob(solve(store, [2, 1, 3, 4, 5, 6, 7, 8, 0]))).toThrow(RangeError);
});

test('jobs that are abandoned or interleaved, also while tables are built, change no answer', () => {
  const random = new Random(3);
  const positions = [shuffledTiles(4, random), shuffledTiles(4, random), wander(solvedTiles(5), 50, random).tiles];
  const alone = positions.map((tiles) => finishJob(solve(store, tiles)));
  const fresh = new PatternStore();
  const abandoned = solve(fresh, positions[0]);
  for (let slice = 0; slice < 80; slice++) expect(abandoned.next().done).toBe(false);
  abandoned.return(alone[0]);

  const running = new Map(positions.map((tiles, index) => [index, solve(fresh, tiles)]));
  while (running.size > 0) {
    for (const [index, job] of running) {
      const slice = job.next();
      if (!slice.done) continue;
      expect(slice.value).toEqual(alone[index]);
      running.delete(index);
    }
  }
});
