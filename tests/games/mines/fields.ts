import type { Random } from '../../../src/core/random.ts';
import { boardOfRows, type GridName } from '../../../src/games/mines/rules/geometry.ts';
import { HEX_LEVELS } from '../../../src/games/mines/rules/levels.ts';
import { SHAPES } from '../../../src/games/mines/rules/shapes.ts';

/** Every level that is no plain rectangle of squares, by name. */
export const FIELDS = [
  ...HEX_LEVELS.map(({ name, ...level }) => [name, level] as const),
  ...SHAPES.map((shape) => [shape.shape, shape] as const),
];

/** Of either grid, often with holes, and perhaps in several pieces. It has a mine and a safe cell. */
export function anyBoard(random: Random, mostSide: number, mostPlaces = Infinity) {
  const width = random.between(1, mostSide);
  const height = random.between(2, Math.min(mostSide, Math.floor(mostPlaces / width)));
  const bag = ['....*', '....*-', '...*--'][random.below(3)];
  const signs = random.shuffle([
    '*',
    '.',
    ...Array.from({ length: width * height - 2 }, () => bag[random.below(bag.length)]),
  ]);
  const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(''));
  return boardOfRows(rows, ['square', 'hex'][random.below(2)] as GridName);
}
