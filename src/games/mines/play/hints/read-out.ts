// For a screen reader: words, and where their marks are.
import { t } from '../../locales/index.ts';
import type { Grid } from '../../view/board/grid.ts';
import type { Role } from '../../view/marks.ts';
import type { Explanation } from './explain.ts';

const KINDS = ['ringed', 'striped', 'mines', 'safe'] as const;

export function placesOf(cells: readonly number[], grid: Grid, most = Infinity): string {
  const places = cells.slice(0, most).map((cell) => grid.placeOf(cell));
  return places.map(({ column, row }) => t.said.place({ row: row + 1, column: column + 1 })).join(' ');
}

/** `most` is for each kind of cell. */
export function withPlaces(
  text: string,
  named: Record<(typeof KINDS)[number], readonly number[]>,
  grid: Grid,
  most?: number,
): string {
  const told = KINDS.filter((kind) => named[kind].length > 0);
  return [text, ...told.map((kind) => `${t.said[kind]} ${placesOf(named[kind], grid, most)}`)].join(' ');
}

export function readOut({ text, marks }: Explanation, grid: Grid): string {
  const marked = (role: Role): number[] => [...marks.keys()].filter((cell) => marks.get(cell) === role);
  const named = { ringed: marked('clue'), striped: marked('shared'), mines: marked('mine'), safe: marked('safe') };
  return withPlaces(text, named, grid);
}
