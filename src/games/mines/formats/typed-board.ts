// Turns a board as chats and console games write it into bare rows.
import { asShown, isFrame, numberings, SQUARES, withBlanksAs } from '../../../core/typed-text.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { cellsOf, miscounts, NOT_A_MARK } from './board-lines.ts';

/** `line` counts the text's lines from 1. */
export interface Line {
  content: string;
  line: number;
}

/** Signs that stand for a safe cell, in a board that has just one of them and no dots. */
const BLANKS = `${SQUARES}_oO·•`;
const BLANK = new RegExp(`[${BLANKS}]`, 'gu');
const CELLS = new RegExp(`^[*xX.0-9${BLANKS}]+$`, 'u');
/** What stands above the rows' labels: a square, or a table's empty cell, which has become a dot. */
const CORNER = new RegExp(`^(\\| \\. |[${SQUARES}])`, 'u');
const MINE = /[*x]/i;
/** Beyond these no board fits, whatever its frame. */
const MOST_LINES = 5 * MAX_SIDE;
const LONGEST_LINE = 30 * MAX_SIDE;

const isCells = (text: string): boolean => CELLS.test(cellsOf(text));

/** A line with a word in it is a title, whose emoji are ornaments. */
function withPlainCells(content: string): string {
  const shown = withBlanksAs('.', asShown(content.replace(/^> /, '').replace(/`([^`]+)`|\\([*_])/g, '$1$2')));
  if (/\p{L}{2}/u.test(shown.replace(/[xo]/gi, ''))) return content;
  return shown
    .replace(/[💣💥]/gu, '*')
    .replace(/\u20e3/g, '')
    .replace(/[[\]']/g, ' ')
    .trim();
}

/** Where one frame ends and another starts, a blank line is left. */
function withoutFrame(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, index) => {
    const isUnderline = /^[-=_─]{3,}$/.test(line.content) && isHeading(lines[index - 1]?.content ?? '');
    if (isUnderline) return [];
    if (!isFrame(line.content)) return line;
    return isFrame(lines[index - 1]?.content ?? '') ? { ...line, content: '' } : [];
  });
}

/** Such as `3`, `03:` or `C |`, and then the rest. One that touches its cells is known only where those have no digits. */
const LABELLED = /^[\s|"]*(?:row )?(\d{1,3}|[a-z])(?:\.\s|\s*[:)]|[\s,;|"]|(?=\D+$))(.+)$/i;

const labelOf = (typed: string): string => typed.toLowerCase().replace(/^0+(?=\d)/, '');

/** No side of a board has counts of mines that run in order from end to end, so these are never cells. */
const isNumbering = (labels: readonly string[]): boolean =>
  labels.length > 1 && numberings(labels.length).some((run) => run.join() === labels.map(labelOf).join());

/** Whether a line numbers or letters the columns, of which there are `width` where that is known. */
function isHeading(content: string, width?: number): boolean {
  const labels = content
    .replace(CORNER, '')
    .split(/[\s,;|"]+/)
    .filter(Boolean);
  return [labels, [...labels.join('')]].some((run) => run.length === (width ?? run.length) && isNumbering(run));
}

/** Rows that follow each other, less their labels, which may stand at both ends. Undefined where they have none. */
function withoutLabels(rows: readonly Line[]): Line[] | undefined {
  const parts = rows.map(({ content }) => LABELLED.exec(content) ?? []);
  if (!isNumbering(parts.map(([, label = '']) => label))) return undefined;
  const isRepeated = parts.every(([, label, rest]) => rest?.split(/[\s|]/).at(-1) === label);
  const cells = parts.map(([, label = '', rest = '']) => (isRepeated ? rest.slice(0, -label.length) : rest).trim());
  return cells.every(isCells) ? rows.map(({ line }, index) => ({ line, content: cells[index] })) : undefined;
}

/** The lines that may be rows, less a heading at either end, and a year or a size above rows that are spaced. */
function likelyRows(filled: readonly Line[]): Line[] {
  const all = filled.filter(({ content }) => isCells(content) || isCells(LABELLED.exec(content)?.[2] ?? ''));
  const isTitled = /^[\dx]+$/.test(all[0]?.content ?? '') && /\s/.test(all[1]?.content ?? '');
  const rows = all.slice(Number(isTitled));
  return rows.filter(({ content }, index) => (index > 0 && index < rows.length - 1) || !isHeading(content));
}

/** Less the numbers or letters of the rows and columns. */
function withoutNumbering(lines: readonly Line[]): readonly Line[] {
  const filled = lines.filter(({ content }) => content !== '');
  const rows = likelyRows(filled);
  const bare = withoutLabels(rows) ?? rows;
  const marks = bare.map(({ content }) => cellsOf(content));
  // Numbers that count no mines may be a puzzle's tiles, whose first row is often in order.
  if (!marks.some((row) => MINE.test(row)) || (bare === rows && miscounts(marks).includes(true))) return lines;
  const around = [filled[filled.indexOf(rows[0]) - 1], filled[filled.indexOf(rows[rows.length - 1]) + 1]];
  return lines
    .filter((line) => !(around.includes(line) && isHeading(line.content, [...marks[0]].length)))
    .map((line) => bare[rows.indexOf(line)] ?? line);
}

/** Beside a second kind of blank, or numbers that the mines do not explain, a blank may be a covered mine. It stays then. */
function withDotsForBlanks(lines: readonly Line[]): readonly Line[] {
  const rows = lines.filter(({ content }) => isCells(content));
  const marks = rows.map(({ content }) => cellsOf(content));
  const [blank] = marks.find((row) => MINE.test(row) && NOT_A_MARK.test(row))?.match(BLANK) ?? [];
  if (!blank || marks.some((row) => row.includes('.'))) return lines;
  const dotted = marks.map((row) => row.replaceAll(blank, '.'));
  const isRectangle = dotted.every((row) => row.length === dotted[0].length && !NOT_A_MARK.test(row));
  if (isRectangle && miscounts(dotted).includes(true)) return lines;
  return lines.map((line) =>
    rows.includes(line) || !/\p{L}/u.test(line.content)
      ? { ...line, content: line.content.replaceAll(blank, '.') }
      : line,
  );
}

/** All that is no part of a board stays as it is, and so do blank lines. */
export function bareLines(contents: readonly string[], firstLine = 1): readonly Line[] {
  const lines = contents.map((content, index) => ({ content, line: firstLine + index }));
  if (lines.length > MOST_LINES || contents.some(({ length }) => length > LONGEST_LINE)) return lines;
  const plain = withoutFrame(lines).map(({ content, line }) => ({ content: withPlainCells(content), line }));
  return withDotsForBlanks(withoutNumbering(plain));
}

/** The runs of a row that its widest gaps part, where those are wider than the gaps between its cells. */
function runsOf(content: string): string[] {
  const isSpaced = /^\S\s/.test(content);
  return content.split(isSpaced ? /\s{3,}/ : /\s+/).map(cellsOf);
}

/** The line on which a second board starts: under a wider gap than the rows have between them, or beside the first. */
export function findSecondBoard(rows: readonly Line[], lines: readonly Line[]): number | undefined {
  const isInTwo = ({ content }: Line): boolean => runsOf(content).filter(({ length }) => length > 2).length > 1;
  if (rows.length > MOST_LINES) return undefined;
  if (rows.length > 1 && rows.every(isInTwo)) return rows[0].line;
  const places = new Map(lines.map(({ line }, index) => [line, index]));
  const gaps = rows.slice(1).map(({ line }, index) => Number(places.get(line)) - Number(places.get(rows[index].line)));
  const usual = gaps.reduce((least, gap) => Math.min(least, gap), Number.POSITIVE_INFINITY);
  // A single row beyond a gap is more likely a slip than a board.
  const [first, last] = [gaps.indexOf(usual), gaps.lastIndexOf(usual)];
  const wide = gaps.findIndex((gap, index) => gap > usual && index > first && index < last);
  return wide < 0 ? undefined : rows[wide + 1].line;
}
