import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { applyMoves, solvedTiles } from '../../../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../../../src/games/slide/solver/by-hand.ts';
import { shuffledTiles } from '../../../../src/games/slide/solver/deal.ts';
import { PatternStore } from '../../../../src/games/slide/solver/pattern-store.ts';
import { solve } from '../../../../src/games/slide/solver/solve.ts';
import { judgeMoves } from '../../../../src/games/slide/solver/verdicts.ts';
import { breadthFirst, wander } from '../positions.ts';

const store = new PatternStore();

function expectTrueVerdicts(start, moves, distanceOf) {
  const verdicts = finishJob(judgeMoves(store, start, moves));
  expect(verdicts).toHaveLength(moves.length);
  verdicts.forEach((verdict, index) => {
    const before = applyMoves(start, moves.slice(0, index));
    const shortest = distanceOf(before);
    const kind = distanceOf(applyMoves(before, moves[index])) < shortest ? 'closer' : 'away';
    expect(verdict).toMatchObject({ kind, shortest });
    if (kind === 'away' && shortest > 0) expect(distanceOf(applyMoves(before, verdict.better))).toBe(shortest - 1);
  });
}

test('3×3 verdicts equal a full breadth-first search, in finished and unfinished games', () => {
  const distances = breadthFirst(3);
  const distanceOf = (tiles) => distances.get(tiles.join());
  const random = new Random(1);
  for (let game = 0; game < 20; game++) {
    const start = shuffledTiles(3, random);
    const { tiles, moves } = wander(start, 30, random);
    expectTrueVerdicts(start, game % 2 ? moves : moves + solveByHand(tiles), distanceOf);
  }
  expectTrueVerdicts(solvedTiles(3), 'RL', distanceOf);
});

test('4×4 verdicts agree with solving each position', () => {
  const { tiles } = wander(solvedTiles(4), 40, new Random(2));
  expectTrueVerdicts(tiles, solveByHand(tiles), (position) => finishJob(solve(store, position)).moves.length);
});

test('on a large board only the last moves are known', () => {
  const tiles = shuffledTiles(7, new Random(3));
  const kinds = finishJob(judgeMoves(store, tiles, solveByHand(tiles))).map(({ kind }) => kind[0]);
  expect(kinds.join('')).toMatch(/^u{100,}[ac]{10,}$/);
});

test('refuses illegal moves', () => {
  expect(() => finishJob(judgeMoves(store, solvedTiles(3), 'U'))).toThrow(RangeError);
});
