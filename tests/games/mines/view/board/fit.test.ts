import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitBoard } from '../../../../../src/games/mines/view/board/fit.ts';

const size = (width, height) => ({ width, height });
const [UPRIGHT, SIDEWAYS, DESKTOP] = [size(382, 715), size(652, 382), size(1432, 759)];

test.each([
  ['Beginner keeps its frame', size(9, 9), UPRIGHT, 'fit', false, '40'],
  ['Expert goes to the edges', size(30, 16), UPRIGHT, 'fit', false, '24 turned bare'],
  ['a larger board pans', size(60, 60), UPRIGHT, 'fit', false, '28'],
  ['a size makes Expert pan on a phone', size(30, 16), UPRIGHT, 32, false, '32 turned'],
  ['and does not shrink Beginner there', size(9, 9), UPRIGHT, 32, false, '40'],
  ['a mouse gets the size itself', size(30, 16), DESKTOP, 16, true, '16'],
  ['also where it must pan', size(30, 16), DESKTOP, 64, true, '64'],
  ['an upright level stands on a desktop', size(11, 20), DESKTOP, 'fit', true, '37'],
  ['and lies on a phone held sideways', size(11, 20), SIDEWAYS, 'fit', false, '31 turned'],
])('%s', (_, board, drawing, chosen, hasMouse, expected) => {
  const { cellSize, isTurned, isBare } = fitBoard(board, drawing, chosen, hasMouse);
  expect([cellSize, isTurned && 'turned', isBare && 'bare'].filter(Boolean).join(' ')).toBe(expected);
});

test('a board that gives way to words does not turn', () => {
  const [quick, area, rest] = [size(14, 8), size(312, 430), size(312, 290)];
  expect([area, rest].map((drawing) => fitBoard(quick, drawing, 'fit', false, area).isTurned)).toEqual([true, true]);
  expect(fitBoard(quick, rest, 'fit', false).isTurned).toBe(false);
});

test('a board without its frame always shows whole, and no cell is smaller than was chosen', () => {
  const sizes = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
  const choice = fc.constantFrom('fit', 16, 28, 64);
  fc.assert(
    fc.property(sizes(1, 40), sizes(100, 1200), choice, fc.boolean(), (board, drawing, chosen, hasMouse) => {
      const { cellSize, isTurned, isBare, room } = fitBoard(board, drawing, chosen, hasMouse);
      const [columns, rows] = isTurned ? [board.height, board.width] : [board.width, board.height];
      expect(cellSize).toBeGreaterThanOrEqual(chosen === 'fit' ? 16 : chosen);
      expect(!isBare || (columns * cellSize <= room.width && rows * cellSize <= room.height)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
