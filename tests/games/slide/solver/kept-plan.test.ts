import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { applyMoves, isSolved } from '../../../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../../../src/games/slide/solver/by-hand.ts';
import { choosePlan, followPlan, hintOf } from '../../../../src/games/slide/solver/kept-plan.ts';
import { anyPosition, expectSolves, shuffledSquare, square, wander } from '../positions.ts';

test('a followed plan stays proven, and a left one leads back', () => {
  const plan = { moves: 'ULL', optimal: true };
  expect(followPlan(plan, 'U')).toEqual({ moves: 'LL', optimal: true });
  expect(followPlan(plan, 'DU')).toEqual(plan);
  expect(followPlan(plan, 'UD')).toEqual(plan);
  expect(followPlan(plan, 'D')).toEqual({ moves: 'UULL', optimal: false });
  expect(hintOf(followPlan(plan, 'ULL'))).toBeUndefined();
});

test('only a strictly shorter plan for this very position is taken', () => {
  const board = square([1, 2, 3, 4, 5, 6, 7, 0, 8]);
  const long = { moves: 'RLL', optimal: false };
  const short = { moves: 'L', optimal: false };
  expect(choosePlan(board, long, short)).toBe(short);
  expect(choosePlan(board, long, { moves: 'DUL', optimal: false })).toBe(long);
  expect(choosePlan(board, long, { moves: 'R', optimal: true })).toBe(long);
  expect(choosePlan(board, short, { moves: 'L', optimal: true })).toEqual({ moves: 'L', optimal: true });
});

test('the plan solves the position after any moves', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(30), fc.nat(), (start, length, seed) => {
      const { board, moves } = wander(start, length, new Random(seed));
      expectSolves(board, followPlan({ moves: solveByHand(start), optimal: false }, moves).moves);
    }),
  );
});

test('hints reach the end within the first plan, though a new plan is offered at each move', () => {
  const random = new Random(5);
  for (let game = 0; game < 10; game++) {
    let board = shuffledSquare(4, random);
    let plan = { moves: solveByHand(board), optimal: false };
    for (let left = plan.moves.length; !isSolved(board.tiles); left--) {
      expect(left).toBeGreaterThan(0);
      const detour = wander(board, random.below(4), random);
      plan = choosePlan(board, plan, { moves: detour.moves + solveByHand(detour.board), optimal: false });
      const hint = hintOf(plan);
      board = applyMoves(board, hint);
      plan = followPlan(plan, hint);
    }
  }
});
