import type { Grid, Place } from './grid.ts';

type Places = Pick<Grid, 'columns' | 'rows' | 'has'>;

const span = (length: number): number[] => [...Array(length).keys()];

/** Of the lines that lie ahead of `from`, the nearest to where the step would end. One as near that is further wins. */
function lineAhead(lines: number[], from: number, step: number): number {
  const away = (line: number): number => Math.abs(line - from - step - Math.sign(step) / 4);
  return lines.filter((line) => (line - from) * step > 0).sort((a, b) => away(a) - away(b))[0] ?? from;
}

/**
 * Where a key takes the cursor. Along a row it jumps the holes, and from row to row it goes to the nearest cell, so
 * every cell of any field can be reached. On hexagons a step of one, where no hole is in its way, is to a neighbour.
 */
export function placeAfter(grid: Places, from: Place, across: number, down: number): Place {
  const columnsOf = (row: number): number[] => span(grid.columns).filter((column) => grid.has({ column, row }));
  const hasCells = (row: number): boolean => span(grid.columns).some((column) => grid.has({ column, row }));
  if (down === 0) return { column: lineAhead(columnsOf(from.row), from.column, across), row: from.row };
  const row = lineAhead(span(grid.rows).filter(hasCells), from.row, down);
  const [column] = columnsOf(row).sort((a, b) => Math.abs(a - from.column) - Math.abs(b - from.column));
  return { column, row };
}
