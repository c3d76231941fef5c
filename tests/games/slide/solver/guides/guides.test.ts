import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { Random } from '../../../../../src/core/random.ts';
import { solvedBoard, squareShape, totalDistance, WAYS } from '../../../../../src/games/slide/rules/geometry.ts';
import { searchShortest } from '../../../../../src/games/slide/solver/bounded-search.ts';
import { solveByBeam, solveWhole } from '../../../../../src/games/slide/solver/by-beam.ts';
import { shuffledBoard } from '../../../../../src/games/slide/solver/deal.ts';
import { CoreGuide } from '../../../../../src/games/slide/solver/guides/core-guide.ts';
import { DistanceGuide } from '../../../../../src/games/slide/solver/guides/distance-guide.ts';
import { FringeGuide } from '../../../../../src/games/slide/solver/guides/fringe-guide.ts';
import { Pool } from '../../../../../src/games/slide/solver/guides/guide.ts';
import { PatternGuide } from '../../../../../src/games/slide/solver/guides/pattern-guide.ts';
import { PatternStore } from '../../../../../src/games/slide/solver/guides/pattern-store.ts';
import { WholeGuide } from '../../../../../src/games/slide/solver/guides/whole-guide.ts';
import { coreOf } from '../../../../../src/games/slide/solver/solve.ts';
import { expectSolves, SHAPES, shuffledSquare, solvedSquare, wander } from '../../positions.ts';
import { KeptStore } from '../kept-store.ts';

const store = new KeptStore();

const tables = (shape) => finishJob(store.tablesFor(shape));

const GUIDES = {
  distance: () => new DistanceGuide(),
  fringe: (shape) => new FringeGuide(shape, 1),
  whole: (shape) => new WholeGuide(shape),
  pattern: (shape) => new PatternGuide(tables(shape)),
  core: (shape) => new CoreGuide(tables(shape)),
};

test.each([
  ['distance', 6, 4],
  ['fringe', 7, 7],
  ['fringe', 4, 9],
  ['fringe', 9, 4],
  ['whole', 7, 7],
  ['whole', 8, 6],
  ['whole', 4, 8],
  ['pattern', 3, 5],
  ['core', 5, 3],
  ['pattern', 4, 4],
  ['pattern', 5, 5],
  ['core', 5, 5],
])('the %s guide on %i×%i scores move by move as it does afresh', (name, width, height) => {
  const random = new Random(width);
  const makeGuide = () => GUIDES[name]({ width, height });
  const guide = makeGuide();
  let board = shuffledBoard({ width, height }, random);
  const pool = new Pool(board, guide, 1);
  for (let step = 0; step < 500; step++) {
    const { tiles } = board;
    const next = wander(board, 1, random);
    const [gap, source] = [tiles.indexOf(0), next.board.tiles.indexOf(0)];
    const score = guide.peek(pool, 0, tiles[source], source, gap, WAYS.indexOf(next.moves));
    pool.slide(0, 0, tiles[source], source, gap);
    guide.commit(pool.words, 0);
    board = next.board;
    expect(score).toBe(new Pool(board, makeGuide(), 1).startScore);
  }
});

test.each([
  [4, 4],
  [5, 5],
  [2, 6],
  [4, 3],
  [3, 5],
])('the tables of %i×%i lie between the Manhattan distance and the true one', (width, height) => {
  const random = new Random(width);
  for (let round = 0; round < 100; round++) {
    const { board } = wander(solvedBoard({ width, height }), 28, random);
    const shortest = (guide) => finishJob(searchShortest(board, guide, 99, { nodes: 1e9 })).moves.length;
    const truth = shortest(new DistanceGuide());
    const bound = new Pool(board, new PatternGuide(tables({ width, height })), 1).startScore;
    expect(bound).toBeGreaterThanOrEqual(totalDistance(board));
    expect(bound).toBeLessThanOrEqual(truth);
    expect(shortest(new PatternGuide(tables({ width, height })))).toBe(truth);
  }
});

test('a search that runs out of nodes claims nothing', () => {
  const board = shuffledSquare(4, new Random(1));
  expect(finishJob(searchShortest(board, new DistanceGuide(), 99, { nodes: 100 }))).toBe('out of budget');
});

test('a beam too narrow to arrive still ends in a solution', () => {
  const random = new Random(2);
  for (let round = 0; round < 60; round++) {
    const board = shuffledSquare(5 + (round % 6), random);
    expectSolves(board, finishJob(solveByBeam(board, 1 + (round % 4), round % 5 ? tables(squareShape(5)) : undefined)));
  }
  for (const shape of SHAPES) {
    const board = shuffledBoard(shape, random);
    expectSolves(board, finishJob(solveByBeam(board, 2)));
  }
});

test.each([
  [6, 6],
  [8, 8],
  [5, 10],
  [8, 5],
  [3, 10],
])('a beam over the whole of %i×%i ends in a solution, whether or not it arrives', (width, height) => {
  const random = new Random(width);
  for (const whole of [1, 2, 30, 300]) {
    const board = shuffledBoard({ width, height }, random);
    expectSolves(board, finishJob(solveWhole(board, { whole, fringe: 3 }, tables(coreOf({ width, height })))));
  }
});

test('that beam is shorter than peeling a fringe first', () => {
  const random = new Random(6);
  const boards = Array.from({ length: 4 }, () => shuffledSquare(6, random));
  const core = tables(squareShape(5));
  const total = (search) => boards.reduce((sum, board) => sum + finishJob(search(board)).length, 0);
  expect(total((board) => solveWhole(board, { whole: 1500, fringe: 500 }, core))).toBeLessThan(
    total((board) => solveByBeam(board, 2000, core)),
  );
});

test('a partition is not changed by building or searching another', () => {
  const own = new PatternStore();
  const kept = finishJob(own.tablesFor(squareShape(5))).own;
  const digests = () =>
    [kept.table, kept.hops, kept.ranks].map((table) => createHash('sha1').update(table).digest('hex'));
  const before = digests();
  for (const size of [4, 5]) {
    const { board } = wander(solvedSquare(size), 30, new Random(size));
    finishJob(solveByBeam(board, 10, finishJob(own.tablesFor(squareShape(size)))));
  }
  expect(digests()).toEqual(before);
});
