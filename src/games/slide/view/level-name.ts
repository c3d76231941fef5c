import { type Shape, squareShape } from '../rules/geometry.ts';
import { levelOf, SQUARE_SIDES } from '../rules/setup.ts';
import { t } from '../texts/index.ts';

export const NAMED_SHAPES = SQUARE_SIDES.slice(0, 3).map(squareShape);

export const sidesOf = ({ width, height }: Shape): string => `${width}×${height}`;

export const difficultyOf = (level: string): string | undefined => t.levels[NAMED_SHAPES.map(levelOf).indexOf(level)];

export function levelName(level: string): string {
  const name = difficultyOf(level);
  return (name ? `${name} ` : '') + level.replace('x', '×');
}
