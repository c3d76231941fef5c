import type { Shape } from '../../rules/geometry.ts';
import { levelOf } from '../../rules/setup.ts';

/** No larger board has tables: a set of its cells and a place in its table would outgrow their bits. */
export const MOST_TABLE_CELLS = 25;

// Row by row: tiles with the same letter share a pattern.
const TUNED_LAYOUTS: Record<string, string | undefined> = {
  '4x4': 'abbb aacc aacc acc',
  '5x5': 'aaaab ccddb ccddb eeffb eeff',
  '3x5': 'aaa aaa bbb bbb cc',
  '5x3': 'aabbb aabbb aacc',
};

/** The largest patterns whose tables are built in a moment. */
const mostMembers = (cells: number): number => (cells <= 12 ? 6 : cells <= 16 ? 5 : 4);

/** Cuts a line that winds through the rows into nearly equal parts, so that each part's tiles are neighbours. */
function windingLayout({ width, height }: Shape): number[] {
  const homes = [...Array(width * height - 1).keys()];
  const placeOnLine = (home: number): number => {
    const [row, column] = [Math.floor(home / width), home % width];
    return row * width + ((height - row) % 2 === 1 ? column : width - 1 - column);
  };
  const parts = Math.ceil(homes.length / mostMembers(width * height));
  return homes.map((home) => Math.floor((placeOnLine(home) * parts) / homes.length));
}

/** The tiles of each pattern, in rising order. */
export function patternGroups(shape: Shape): number[][] {
  const tuned = TUNED_LAYOUTS[levelOf(shape)];
  const names: (string | number)[] = tuned ? [...tuned.replaceAll(' ', '')] : windingLayout(shape);
  return [...new Set(names)].map((name) => names.flatMap((other, home) => (other === name ? [home + 1] : [])));
}
