import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { Random } from '../../../../src/core/random.ts';
import { applyMoves, heightOf, isSolved, squareShape } from '../../../../src/games/slide/rules/geometry.ts';
import { lineInHand, nextStep } from '../../../../src/games/slide/solver/method/method.ts';
import { reviewGame } from '../../../../src/games/slide/solver/method/study/review.ts';
import { anyPosition, breadthFirst, positionsOf, runOf, SHAPES, square, tilesOf } from '../positions.ts';

const review = (board, moves: string) => finishJob(reviewGame(runOf(board, moves), []));
const smallPosition = positionsOf(SHAPES.filter(({ width, height }) => width * height <= 20));

/**
 * The moves of a player who follows every hint. With `random` they ask again in the middle of a step, and now and then
 * reload, after which a hint looks for the line in hand as the first one does.
 */
function hinted(start, random?: Random) {
  let [board, line, path] = [start, lineInHand(start), ''];
  let wentByRows = true;
  while (!isSolved(board.tiles)) {
    if (line === 'column' || random?.below(4) === 0) line = lineInHand(board);
    wentByRows &&= line === 'row';
    const { moves } = nextStep(board, line);
    const made = moves.slice(0, random && 1 + random.below(moves.length));
    board = applyMoves(board, made);
    path += made;
  }
  return { path, wentByRows };
}

function expectEqualsMethod(board, random?: Random) {
  const { path, wentByRows } = hinted(board, random);
  const { order, phases } = review(board, path);
  const name = board.tiles.join();
  expect(
    phases.map(({ method }) => method),
    name,
  ).toEqual(phases.map(({ moves }) => moves));
  if (wentByRows && heightOf(board) > 2) expect(order, name).toBe('rows');
}

test('a column that falls into place by chance is no phase of a game by hints', () => {
  const board = square([3, 5, 1, 8, 6, 0, 4, 2, 7]);
  expect(review(board, hinted(board).path).order).toBe('rows');
  expectEqualsMethod(board);
});

test('following every hint equals the method in each phase, on any board', () => {
  const holds = (board) => expectEqualsMethod(board);
  fc.assert(fc.property(smallPosition, holds), { numRuns: 300, seed: 1 });
  fc.assert(fc.property(anyPosition, holds), { numRuns: 12, seed: 1 });
});

test('it does so whenever the hints are asked for, and across reloads', () => {
  fc.assert(
    fc.property(smallPosition, fc.nat(), (board, seed) => expectEqualsMethod(board, new Random(seed))),
    { numRuns: 200, seed: 1 },
  );
});

test('a detour is still set beside the method’s own way', () => {
  const board = square([3, 5, 1, 8, 6, 0, 4, 2, 7]);
  const { path } = hinted(board);
  const { phases } = review(board, `DU${path}`);
  expect(phases[0].moves).toBeGreaterThan(phases[0].method);
});

test.runIf(process.env.ALL_BOARDS)('it does so on every 3×3 board', { timeout: 3_600_000 }, () => {
  const boards = [...breadthFirst(squareShape(3)).keys()].slice(1);
  expect(boards).toHaveLength(181_439);
  for (const key of boards) expectEqualsMethod(square(tilesOf(key)));
});
