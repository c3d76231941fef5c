// A spreadsheet's cells, read as they stand. The readers of messages skip empty cells and take odd rows for titles,
// and what is left then fails for a reason that is not the cause.
import { quoted } from '../../../core/link-text.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { GAP_SIGN, QUOTED_LENGTH } from './notation.ts';

/** Rows and columns count from 1. */
export type TableProblem =
  | { kind: 'not-a-number'; text: string }
  | { kind: 'error-cell'; text: string }
  | { kind: 'empty-column'; column: number }
  | { kind: 'empty-row'; row: number }
  | { kind: 'empty-cell'; row: number; column: number };

type Table = string[][];

/** The first that the rows have is the one meant. */
const CELL_BREAKS = ['\t', ';', '|', ',', ' '];
/** Such as `#DIV/0!`, `#NAME?` and `#N/A`, which each language spells in its own way. */
const FORMULA_ERROR = /^(#\p{Lu}\S*[!?]|#N[\p{Lu}/]{1,2}|#{3,}|Err:\d+)$/u;
const NO_VALUE = /^(n\/?a|nan|null|none|error)$/i;

const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
const isError = (cell: string): boolean => FORMULA_ERROR.test(cell) || NO_VALUE.test(cell);
const isStranger = (cell: string): boolean => cell !== '' && !isNumber(cell) && !GAP_SIGN.test(cell);
const hasNoWords = (row: readonly string[]): boolean => row.filter(isStranger).every(isError);

function cellsOf(line: string, cellBreak: string): string[] {
  if (cellBreak === ' ') return line.trim().split(/ +/);
  const unframed = cellBreak === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  return unframed.split(cellBreak).map((cell) => cell.replaceAll('"', '').trim());
}

/** The rows of tiles, which must be equally long, and any other row of that length that is no heading. */
function findTable(text: string): Table | undefined {
  const lines = text.split(/[\n\r\u2028]/).filter(Boolean);
  if (lines.length > 2 * MAX_SIDE) return undefined;
  for (const cellBreak of CELL_BREAKS) {
    const rows = lines.map((line) => cellsOf(line, cellBreak)).filter(({ length }) => length > 1);
    const tileRows = rows.filter((row) => row.some(isNumber) && hasNoWords(row));
    const width = tileRows[0]?.length;
    if (!width || tileRows.some(({ length }) => length !== width)) continue;
    const table = rows.filter((row) => row.length === width && (row.some(isNumber) || hasNoWords(row)));
    if (table.length > 1) return table;
  }
  return undefined;
}

/** A row with an error in it is no title, even where the other rows make a board. */
export function findErrorCell(text: string): TableProblem | undefined {
  const cell = findTable(text)?.filter(hasNoWords).flat().find(isError);
  return cell ? { kind: 'error-cell', text: quoted(cell, QUOTED_LENGTH) } : undefined;
}

function findEmptyCells(table: Table): TableProblem | undefined {
  const column = table[0].findIndex((_, index) => table.every((cells) => cells[index] === '')) + 1;
  if (column) return { kind: 'empty-column', column };
  const row = table.findIndex((cells) => cells.join('') === '') + 1;
  if (row) return { kind: 'empty-row', row };
  const cells = table.flat();
  const gaps = cells.filter((cell) => Number(cell) === 0 || GAP_SIGN.test(cell));
  const [place, width] = [cells.indexOf(''), table[0].length];
  if (place < 0 || gaps.length < 2) return undefined;
  return { kind: 'empty-cell', row: Math.floor(place / width) + 1, column: (place % width) + 1 };
}

/** For a text that was refused: the cells that lack a tile, where all the others could be a board of the table's size. */
export function findMissingTiles(text: string): TableProblem | undefined {
  const table = findTable(text);
  if (!table) return undefined;
  const cells = table.flat();
  const tiles = cells.filter(isNumber).map(Number);
  if (new Set(tiles).size < tiles.length || tiles.some((tile) => tile >= cells.length)) return undefined;
  const stranger = cells.find(isStranger);
  return stranger ? { kind: 'not-a-number', text: quoted(stranger, QUOTED_LENGTH) } : findEmptyCells(table);
}
