/** Tells the rows of a board in text from the titles, rules and closing lines around them. In doubt, a line is a row. */
import { type Board, numbersOf } from '../rules/geometry.ts';

export const NOT_A_MARK = /[^*xX.0-9]/u;
/** Marks that stand apart from any word, perhaps spaced out. */
const RUN_OF_MARKS = /(?<![\p{L}.])[*xX.0-9](?:[\s",;|]*[*xX.0-9])*(?!\p{L})/gu;
/** A rule or a code fence. Not of `#`, which is a covered cell in many programs. */
const RULE = /^(([-=_~+–—─═])\2*|\+-+\+|`{3,}\w*)$/;
/** A spreadsheet's line of sums, in the app's languages. */
const SUMS = /^"?(totals?|sum|suma|razem|soma|spolu|súčet)"?[,;\t]/i;

/** What is left of a line without the spaces and separators between cells, and what joins an emoji's parts. */
export const cellsOf = (text: string): string => text.replace(/[\s",;|]|\ufe0f|\u20e3/g, '');
const lengthOf = (text: string): number => [...cellsOf(text)].length;

/** Whether marks show both a mine and a safe cell. An `x` among digits is more likely a size. */
const isMixed = (marks: string): boolean => (marks.includes('*') ? /[.\d]/.test(marks) : /x\.|\.x/i.test(marks));

/** Other programs write cells as letters too, but as a few of them over and over: `HHFH`, `ooMo`. */
function isWording(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const kinds = new Set(letters).size;
  // A label or numbered columns: `3BV: 12`, `col1,col2`.
  if (/\p{L}: |\p{Ll}{3}\d,/u.test(text)) return true;
  if (kinds > 3 || (kinds > 1 && /\p{Lo}{2}/u.test(text))) return true;
  return kinds === 3 && /[aeiy]/i.test(text) && (letters.length === 3 || /\p{Lu}\p{Ll}{2}/u.test(text));
}

/** Whether a line has a row in it beside a label or a remark. Numbers, sizes and ornaments are none. */
function holdsRow(text: string, width: number): boolean {
  const runs = (text.match(RUN_OF_MARKS) ?? []).map(cellsOf);
  // Stars on both sides of a title are an ornament.
  const ofOneKind = runs.length === 1 ? /\.\.|^0\d+$|^\*\*/ : /\.\.|^0\d+$/;
  return runs.some((run) => (isMixed(run) ? run.length >= width : run.length === width && ofOneKind.test(run)));
}

/** Whether a line is a spreadsheet's row, or a spaced one, in which a word has taken a cell's place. */
function isRowOfFields(text: string, width: number): boolean {
  const isMark = (field: string): boolean => field.length === 1 && !NOT_A_MARK.test(field);
  const fields = text.split(/[,;\t|]/).map(cellsOf);
  if (fields.length > 1) return 2 * fields.filter(isMark).length >= Math.max(1, width) && fields.length >= width;
  const marks = text.split(/\s+/).filter(isMark);
  return marks.length >= width - 1 && marks.some((mark) => '.0'.includes(mark));
}

/** Whether a line may be a row of a board this wide, with slips in it or in marks that are not known here. */
function mayBeRow(text: string, width: number): boolean {
  const cells = cellsOf(text);
  const length = lengthOf(text);
  const strange = cells.split(NOT_A_MARK).length - 1;
  if (SUMS.test(text)) return false;
  if (strange === 0 || holdsRow(text, width) || isRowOfFields(text, width)) return true;
  const hasWord = /\p{L}{2}/u.test(text.replace(/[xo]/gi, ''));
  if (!hasWord && (length === width || /[*x]|\.\./i.test(cells))) return true;
  if (hasWord && strange <= 2 && /[*.]/.test(cells)) return true;
  if (Math.abs(length - width) > 1 || RULE.test(cells) || /^#+$/.test(cells)) return false;
  // It is about as long as a row. Dots that end a word, and stars that make a title bold, are no cells.
  if (/\*|^\.|\.\.[^.]/.test(cells.replace(/^(\*+)(\p{Lu}[^*.]+)\1$/u, '$2'))) return true;
  return !isWording(text) && (length === width || (length > 3 && new Set(cells).size <= 2));
}

/** For each line, whether it is surely no part of a board this wide. */
export function findTitles(lines: readonly string[], width: number): boolean[] {
  const lengths = lines.map(lengthOf);
  const isStrange = (index: number): boolean => NOT_A_MARK.test(cellsOf(lines[index])) && !isWording(lines[index]);
  // Rows in other marks may be the real board, whatever their width: two of a length, on two lines or on one.
  const isInGrid = (index: number): boolean =>
    isStrange(index) &&
    !RULE.test(lines[index]) &&
    ([index - 1, index + 1].some((other) => lengths[other] === lengths[index] && isStrange(other)) ||
      hasEqualParts(lines[index]));
  return lines.map((line, index) => !mayBeRow(line, width) && !isInGrid(index));
}

function hasEqualParts(text: string): boolean {
  const parts = text.split(/[,;/]/).map(lengthOf);
  return !/\d/.test(text) && parts.length > 1 && parts.every((length) => length > 1 && length === parts[0]);
}

/** Whether a line, outside the part of a file that holds the board, is a row all the same. */
export function isPlainRow(text: string): boolean {
  const cells = cellsOf(text);
  return !NOT_A_MARK.test(cells) && isMixed(cells);
}

/** Rows of many different numbers with at most one `x` or `*`, as in `3x3` over a puzzle's tiles. One mine makes only ones. */
export function isTableOfNumbers(lines: readonly string[]): boolean {
  const isOfNumbers = (line: string): boolean => /^[\dx*\s,;|]+$/i.test(line);
  const table = lines.filter(isOfNumbers).join(' ');
  const numbers = new Set(table.match(/\b\d{1,2}\b/g));
  return (
    numbers.size >= 5 &&
    table.split(/[x*]/i, 3).length <= 2 &&
    !lines.some((line) => !isOfNumbers(line) && isPlainRow(line))
  );
}

export const boardOfMarks = (rows: readonly string[]): Board => ({
  width: rows[0].length,
  height: rows.length,
  mines: Uint8Array.from(rows.join(''), (mark) => Number('*xX'.includes(mark))),
});

/** For each row, whether it has a digit other than 0 that is not the count of the mines around it. */
export function miscounts(rows: readonly string[]): boolean[] {
  if (rows.length === 0) return [];
  const numbers = numbersOf(boardOfMarks(rows));
  return rows.map((row, y) =>
    [...row].some((mark, x) => /[1-9]/.test(mark) && Number(mark) !== numbers[y * row.length + x]),
  );
}

/**
 * A year, a time or a size such as `9x9` is made of marks, and may be as long as a row. It gives itself away as a first
 * or last row whose digits count no mines, where the other rows' do. Returns that row's index.
 */
export function findNumberAsRow(rows: readonly string[]): number | undefined {
  if (rows[0] === `${rows[0].length}x${rows.length - 1}`) return 0;
  // One digit may also stand for every safe cell.
  if (rows.length > 1 && new Set(rows.join('').replace(/[*x]/gi, '')).size === 1) return undefined;
  const isWrong = miscounts(rows);
  const last = rows.length - 1;
  const suspects = [0, last].filter((index) => isWrong[index] && !/\*|\.\./.test(rows[index]));
  const others = rows.filter((_, index) => !suspects.includes(index));
  return miscounts(others).includes(true) ? undefined : suspects[0];
}

/** The same for a first or last column that is all digits, such as rows' numbers with one missing. */
export function findNumbersAsColumn(rows: readonly string[]): number | undefined {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const found = rows.length > 1 ? findNumberAsRow(columns) : undefined;
  return found !== undefined && /^\d+$/.test(columns[found]) ? found : undefined;
}
