import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { allCells, isCell } from '../../../../src/games/mines/rules/geometry.ts';
import { fitBoard } from '../../../../src/games/mines/view/board/fit.ts';
import { placeAfter } from '../../../../src/games/mines/view/board/steps.ts';
import { Tiling } from '../../../../src/games/mines/view/board/tiling.ts';
import { anyBoard, FIELDS } from '../fields.ts';

test.each(FIELDS)('%s stands whole on an upright phone, and needs no loupe on a usual one', (_, field) => {
  for (const [drawing, least] of [
    [{ width: 382, height: 715 }, 28],
    [{ width: 312, height: 439 }, 20],
  ] as const) {
    const { cellSize, isTurned, room } = fitBoard(field, drawing, 'fit', false);
    const { width, height } = new Tiling(field).extent;
    expect(cellSize).toBeGreaterThanOrEqual(least);
    expect([isTurned, width * cellSize <= room.width, height * cellSize <= room.height]).toEqual([false, true, true]);
  }
});

/** Whether a point is on the same side of each edge of a path's one outline. */
function isInside(path: string, { x, y }) {
  const numbers = path.slice(1, -1).split(' ').map(Number);
  const sides = Array.from({ length: numbers.length / 2 }, (_, corner) => {
    const [fromX, fromY, toX, toY] = [0, 1, 2, 3].map((at) => numbers[(2 * corner + at) % numbers.length]);
    return Math.sign((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX));
  });
  return new Set(sides).size === 1;
}

test('a point hits just the cell whose outline holds it', () => {
  const random = new Random(1);
  for (let round = 0; round < 60; round++) {
    const field = anyBoard(random, 5);
    const tiling = new Tiling(field, round % 2 === 1);
    const outlines = (scale: number) =>
      allCells(field).map((cell) => ({ cell, path: tiling.outlineOf([cell], scale) }));
    const [inner, outer] = [outlines(0.99), outlines(1.01)];
    for (let tries = 0; tries < 50; tries++) {
      const point = { x: random.fraction() * tiling.extent.width, y: random.fraction() * tiling.extent.height };
      const [surely, perhaps] = [inner, outer].map((all) => all.find(({ path }) => isInside(path, point))?.cell);
      if (surely === perhaps) expect(tiling.cellAt(point)).toBe(surely);
    }
  }
});

test('the arrows reach every cell of any field, and never a hole', () => {
  const random = new Random(2);
  for (const field of [...FIELDS.map(([, each]) => each), ...Array.from({ length: 60 }, () => anyBoard(random, 6))]) {
    const { width: columns, height: rows } = field;
    const grid = { columns, rows, has: ({ column, row }) => isCell(field, row * columns + column) };
    const reached = new Set([allCells(field)[0]]);
    for (const cell of reached) {
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const { column, row } = placeAfter(
          grid,
          { column: cell % columns, row: Math.floor(cell / columns) },
          across,
          down,
        );
        reached.add(row * columns + column);
      }
    }
    expect([...reached].sort((a, b) => a - b)).toEqual(allCells(field));
  }
});
