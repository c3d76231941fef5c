import { levelOf, SIZES } from '../rules/setup.ts';
import { t } from '../texts/index.ts';

export const NAMED_SIZES = SIZES.slice(0, 3);

export function levelName(level: string): string {
  const name = t.levels[NAMED_SIZES.map(levelOf).indexOf(level)];
  return (name ? `${name} ` : '') + level.replace('x', '×');
}
