import { t } from '../../locales/index.ts';
import type { Grid } from '../../view/board/grid.ts';
import type { Explanation } from '../hints/explain.ts';

const SAID = { clue: 'ringed', shared: 'striped', mine: 'mines', safe: 'safe' } as const;

/** For a screen reader: the words, and where their marks are. */
export function readOut({ text, marks }: Explanation, grid: Grid): string {
  const places = Object.entries(SAID).flatMap(([role, name]) => {
    const marked = [...marks.keys()].filter((cell) => marks.get(cell) === role).map((cell) => grid.placeOf(cell));
    const told = marked.map(({ row, column }) => t.said.place({ row: row + 1, column: column + 1 }));
    return told.length > 0 ? [t.said[name], ...told] : [];
  });
  return [text, ...places].join(' ');
}
