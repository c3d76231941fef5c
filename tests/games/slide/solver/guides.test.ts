import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { solvedTiles, totalDistance, WAYS } from '../../../../src/games/slide/rules/geometry.ts';
import { searchShortest } from '../../../../src/games/slide/solver/bounded-search.ts';
import { solveByBeam } from '../../../../src/games/slide/solver/by-beam.ts';
import { CoreGuide } from '../../../../src/games/slide/solver/core-guide.ts';
import { shuffledTiles } from '../../../../src/games/slide/solver/deal.ts';
import { DistanceGuide } from '../../../../src/games/slide/solver/distance-guide.ts';
import { FringeGuide } from '../../../../src/games/slide/solver/fringe-guide.ts';
import { Pool } from '../../../../src/games/slide/solver/guide.ts';
import { PatternGuide } from '../../../../src/games/slide/solver/pattern-guide.ts';
import { PatternStore } from '../../../../src/games/slide/solver/pattern-store.ts';
import { expectSolves, wander } from '../positions.ts';

const store = new PatternStore();

const partition = (size: number) => finishJob(store.partitionFor(size));

test.each([
  ['distance', 6, () => new DistanceGuide()],
  ['fringe', 7, () => new FringeGuide(7, 1)],
  ['pattern', 4, () => new PatternGuide(partition(4))],
  ['pattern', 5, () => new PatternGuide(partition(5))],
  ['core', 5, () => new CoreGuide(partition(5))],
])('the %s guide at size %i scores move by move as it does afresh', (_, size, makeGuide) => {
  const random = new Random(size);
  const guide = makeGuide();
  let tiles = shuffledTiles(size, random);
  const pool = new Pool(tiles, guide, 1);
  for (let step = 0; step < 500; step++) {
    const next = wander(tiles, 1, random);
    const [gap, source] = [tiles.indexOf(0), next.tiles.indexOf(0)];
    const score = guide.peek(pool, 0, tiles[source], source, gap, WAYS.indexOf(next.moves));
    pool.slide(0, 0, tiles[source], source, gap);
    guide.commit(pool.words, 0);
    tiles = next.tiles;
    expect(score).toBe(new Pool(tiles, makeGuide(), 1).startScore);
  }
});

test.each([4, 5])('the tables of size %i lie between the Manhattan distance and the true one', (size) => {
  const random = new Random(size);
  for (let round = 0; round < 100; round++) {
    const { tiles } = wander(solvedTiles(size), 28, random);
    const shortest = (guide) => finishJob(searchShortest(tiles, guide, 99, { nodes: 1e9 })).moves.length;
    const truth = shortest(new DistanceGuide());
    const bound = new Pool(tiles, new PatternGuide(partition(size)), 1).startScore;
    expect(bound).toBeGreaterThanOrEqual(totalDistance(tiles));
    expect(bound).toBeLessThanOrEqual(truth);
    expect(shortest(new PatternGuide(partition(size)))).toBe(truth);
  }
});

test('a search that runs out of nodes claims nothing', () => {
  const tiles = shuffledTiles(4, new Random(1));
  expect(finishJob(searchShortest(tiles, new DistanceGuide(), 99, { nodes: 100 }))).toBe('out of budget');
});

test('a beam too narrow to arrive still ends in a solution', () => {
  const random = new Random(2);
  for (let round = 0; round < 60; round++) {
    const tiles = shuffledTiles(5 + (round % 6), random);
    expectSolves(tiles, finishJob(solveByBeam(tiles, 1 + (round % 4), round % 5 ? partition(5) : undefined)));
  }
});

test('a partition is not changed by building or searching another', () => {
  const own = new PatternStore();
  const kept = finishJob(own.partitionFor(5));
  const digests = () =>
    [kept.table, kept.hops, kept.ranks].map((table) => createHash('sha1').update(table).digest('hex'));
  const before = digests();
  for (const size of [4, 5]) {
    const { tiles } = wander(solvedTiles(size), 30, new Random(size));
    finishJob(solveByBeam(tiles, 10, finishJob(own.partitionFor(size))));
  }
  expect(digests()).toEqual(before);
});
