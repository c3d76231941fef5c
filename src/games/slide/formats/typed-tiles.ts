// Turns tiles as chats, tables and console games write them into bare numbers.
import { asShown, isFrame, numberings, SQUARES, withBlanksAs } from '../../../core/typed-text.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { GAP_SIGN } from './notation.ts';

const SQUARE = new RegExp(`[${SQUARES}]`, 'gu');
const FIELD_BREAK = /[|,;\t]/;

/** Where tiles in keycaps have spaces between them, two keycaps that touch are one number. */
function withoutKeycaps(line: string, isSpaced: boolean): string {
  const spread = line.replaceAll('🔟', ' 10 ').replace(/(\d)\u20e3/g, isSpaced ? '$1' : ' $1 ');
  // A square is the gap among tiles, and an ornament beside a word.
  return /\d/.test(spread) && !/\p{L}{2}/u.test(spread) ? spread.replace(SQUARE, ' _ ') : spread;
}

const wordsOf = (line: string): string[] => line.split(/[\s,;|[\]]+/).filter(Boolean);

/** The first empty cell of a table's or a spreadsheet's row becomes the gap. */
function withEmptyCellAsGap(row: string): string {
  const framed = withBlanksAs('_', row);
  const [fieldBreak] = FIELD_BREAK.exec(row.trim()) ?? FIELD_BREAK.exec(row) ?? [];
  if (framed !== row || !fieldBreak || fieldBreak === '|') return framed;
  const fields = row.split(fieldBreak);
  const empty = fields.findIndex((field) => field.trim() === '');
  return empty < 0 ? row : fields.with(empty, '_').join(fieldBreak);
}

/** Where no sign stands for the gap, a row that is one tile short may have an empty cell for it. */
function withGap(lines: readonly string[]): readonly string[] {
  const rows = lines.map(wordsOf).map((words) => (words.some((word) => /^\d+$/.test(word)) ? words : []));
  const tiles = rows.map((words) => (words.some((word) => /\p{L}{2}/u.test(word)) ? [] : words));
  if (tiles.flat().some((word) => /^0+$/.test(word) || GAP_SIGN.test(word))) return lines;
  const width = tiles.reduce((most, { length }) => Math.max(most, length), 0);
  const short = tiles.findLastIndex(({ length }) => length > 0 && length === width - 1);
  return short < 0 ? lines : lines.with(short, withEmptyCellAsGap(lines[short]));
}

export function withPlainTiles(text: string): string {
  const lines = text
    .split(/\r\n|[\n\r\u2028]/)
    .filter((line) => !isFrame(line))
    .map(asShown);
  const isSpaced = lines.some((line) => /\u20e3 +\d\u20e3/.test(line));
  return withGap(lines.map((line) => withoutKeycaps(line, isSpaced))).join('\n');
}

/** Less the rows' numbers or letters, and the columns' above them. Rows without those are returned as they are. */
export function withoutNumbering(lines: readonly string[]): readonly string[] {
  const filled = lines.filter(Boolean);
  if (filled.length > MAX_SIDE + 1) return lines;
  for (const rows of [filled, filled.slice(1)]) {
    const parts = rows.map((row) => /^[\s|]*(\w{1,2})[\s.:)|,;]+(.*)$/.exec(row) ?? []);
    const labels = parts.map(([, label]) => label?.toLowerCase()).join();
    const heading = rows === filled ? [] : wordsOf(filled[0]);
    const runsInOrder = (run: string, count: number): boolean =>
      numberings(count).some((known) => known.join() === run);
    if (runsInOrder(labels, rows.length) && runsInOrder(heading.join(), heading.length))
      return parts.map(([, , tiles]) => tiles);
  }
  return lines;
}
