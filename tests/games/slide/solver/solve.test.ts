import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { applyMoves, solvedBoard, WAYS } from '../../../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../../../src/games/slide/solver/by-hand.ts';
import { transposed } from '../../../../src/games/slide/solver/cells.ts';
import { shuffledBoard } from '../../../../src/games/slide/solver/deal.ts';
import { PatternStore } from '../../../../src/games/slide/solver/guides/pattern-store.ts';
import { solve } from '../../../../src/games/slide/solver/solve.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import {
  breadthFirst,
  expectSolves,
  SHAPES,
  shuffledSquare,
  solvedSquare,
  square,
  tilesOf,
  wander,
} from '../positions.ts';
import { KeptStore } from './kept-store.ts';

const store = new KeptStore();

const korf = sharedData('korf100.jsonl');

function expectShortest(board, distance) {
  const { moves, optimal } = finishJob(solve(store, board));
  expectSolves(board, moves);
  expect([moves.length, optimal]).toEqual([distance, true]);
}

test.each([
  [2, 3, 21, 1],
  [3, 2, 21, 1],
  [2, 4, 36, 40],
  [4, 2, 36, 40],
  [3, 3, 31, 180],
])('%i×%i answers equal a full breadth-first search, at every distance up to %i', (width, height, most, stride) => {
  const sample = [...breadthFirst({ width, height })].filter(
    ([, distance], index) => index % stride === 0 || distance < 9 || distance > most - 3,
  );
  expect(new Set(sample.map(([, distance]) => distance)).size).toBe(most + 1);
  for (const [key, distance] of sample) expectShortest({ width, tiles: tilesOf(key) }, distance);
});

/** By breadth-first searches from both ends, which is within reach where one through all positions is not. */
function distanceByMeeting(start, nearGoal: Map<string, number>) {
  const seen = new Set();
  for (let depth = 0, layer = [start]; ; depth++) {
    const met = layer.map(({ tiles }) => nearGoal.get(tiles.join())).filter((distance) => distance !== undefined);
    if (met.length > 0) return depth + Math.min(...met);
    layer = layer
      .flatMap((board) => WAYS.map((way) => applyMoves(board, way)))
      .filter((next) => next && seen.size < seen.add(next.tiles.join()).size);
  }
}

test.each([
  [2, 5, 20, 38],
  [5, 2, 20, 38],
  [3, 4, 14, 28],
  [4, 3, 14, 28],
  [2, 6, 19, 36],
  [6, 2, 19, 36],
])('%i×%i answers are proven, and as long as a breadth-first search finds', (width, height, depth, mixing) => {
  const nearGoal = breadthFirst({ width, height }, depth);
  const random = new Random(width);
  for (let round = 0; round < 6; round++) {
    const { board } = wander(solvedBoard({ width, height }), mixing, random);
    expectShortest(board, distanceByMeeting(board, nearGoal));
  }
});

test.each([
  [80, { width: 2, tiles: [0, 11, 10, 9, 7, 8, 5, 6, 3, 4, 1, 2] }],
  [53, { width: 3, tiles: [10, 11, 0, 7, 8, 9, 4, 5, 6, 1, 3, 2] }],
])('a position of %i moves, the most that its twelve cells can need, is proven either way round', (moves, board) => {
  expectShortest(board, moves);
  expectShortest(transposed(board), moves);
});

test('on every shape the first two plans solve the position', () => {
  for (const shape of SHAPES) {
    const board = shuffledBoard(shape, new Random(1));
    const job = solve(store, board);
    for (let plans = 0, isDone = false; plans < 2 && !isDone; ) {
      const { value, done } = job.next();
      isDone = done;
      if (!value) continue;
      expectSolves(board, value.moves);
      plans++;
    }
  }
});

test.skipIf(!korf)("proves the published lengths of a third of Korf's positions", () => {
  for (const { tiles, optimal } of readJsonLines(korf as string).filter(({ n }) => n % 3 === 0)) {
    const plan = finishJob(solve(store, square(tiles)));
    expectSolves(square(tiles), plan.moves);
    expect([plan.moves.length, plan.optimal]).toEqual([optimal, true]);
  }
});

test.each([
  [4, 4],
  [5, 5],
  [7, 7],
  [10, 10],
  [3, 5],
  [2, 10],
  [7, 4],
])('on %i×%i the plans get shorter, and each solves the position', (width, height) => {
  const board = shuffledBoard({ width, height }, new Random(width));
  const job = solve(store, board);
  const lengths = [];
  let slice = job.next();
  for (; !slice.done; slice = job.next()) {
    if (!slice.value) continue;
    expectSolves(board, slice.value.moves);
    expect(slice.value.moves.length).toBeLessThan(lengths.at(-1) ?? Number.POSITIVE_INFINITY);
    lengths.push(slice.value.moves.length);
  }
  expectSolves(board, slice.value.moves);
  expect(slice.value.optimal).toBe(width * height <= 16);
  expect(slice.value.moves.length).toBeLessThanOrEqual(Math.min(...lengths, solveByHand(board).length * 0.7));
});

test.each([
  [4, 4],
  [5, 5],
  [6, 6],
  [10, 10],
  [4, 9],
])('on %i×%i a position near the goal gets its proven short solution', (width, height) => {
  const random = new Random(width);
  for (const length of [0, 1, 2, 7, 12, 20, 24]) {
    const { board } = wander(solvedBoard({ width, height }), length, random);
    const plan = finishJob(solve(store, board));
    expectSolves(board, plan.moves);
    expect(plan.optimal).toBe(true);
    expect(plan.moves.length).toBeLessThanOrEqual(length);
  }
});

test('refuses an unsolvable position', () => {
  expect(() => finishJob(solve(store, square([2, 1, 3, 4, 5, 6, 7, 8, 0])))).toThrow(RangeError);
});

test('jobs that are abandoned or interleaved, also while tables are built, change no answer', () => {
  const random = new Random(3);
  const positions = [shuffledSquare(4, random), shuffledSquare(4, random), wander(solvedSquare(5), 50, random).board];
  const alone = positions.map((board) => finishJob(solve(store, board)));
  const fresh = new PatternStore();
  const abandoned = solve(fresh, positions[0]);
  for (let slice = 0; slice < 80; slice++) expect(abandoned.next().done).toBe(false);
  abandoned.return(alone[0]);

  const running = new Map(positions.map((board, index) => [index, solve(fresh, board)]));
  while (running.size > 0) {
    for (const [index, job] of running) {
      const slice = job.next();
      if (!slice.done) continue;
      expect(slice.value).toEqual(alone[index]);
      running.delete(index);
    }
  }
});
