import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyFile } from '../../../../src/games/mines/formats/any-file.ts';
import { numbersOf, rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { scattered } from '../solver/samples.ts';

function read(text: string) {
  const file = readAnyFile(text);
  return file.ok ? rowsOf(file.value.board) : file.problem;
}

const ROWS = ['..*.', '....', '*...'];
const TEXT = ROWS.join('\n');

test.each([
  '1..*.\n2....\n3*...',
  '1. ..*.\n2. ....\n3. *...',
  'Level 2\n\n  1234\nA ..*.\nB ....\nC *...\n  1234\nGood luck!',
  '1 | . . * . | 1\n2 | . . . . | 2\n3 | * . . . | 3',
  '+---+---+---+---+\n|   |   | * |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n| * |   |   |   |\n+---+---+---+---+',
  '| | a | b | c | d |\n|---|---|---|---|---|\n| 1 | . | . | * | . |\n| 2 | . | . | . | . |\n| 3 | * | . | . | . |',
  '┌────┐\n│..*.│\n│....│\n│*...│\n└────┘',
  "[['.', '.', '*', '.'],\n ['.', '.', '.', '.'],\n ['*', '.', '.', '.']]",
  '💣 Minesweeper 💣\n⬜\ufe0f⬜\ufe0f💣⬜\ufe0f\n⬜⬜⬜⬜\n💥⬜⬜⬜',
  '..*. .... *...',
  '4x3\n  0 1 2 3\n  -------\n0|. . * .\n1|. . . .\n2|* . . .',
  '⬛1️⃣2️⃣3️⃣4️⃣\n1️⃣⬜⬜💣⬜\n2️⃣⬜⬜⬜⬜\n3️⃣💣⬜⬜⬜',
  'Row 1: ..*.\nRow 2: ....\nRow 3: *...',
  '> `..*.`\n> ....\n> \\*...',
  'rows=..*., ...., *...',
  'rows=..*.\n....\n*...',
  '..*./..../*...',
  '..*.\n\n....\n\n*...',
  'See https://example.org/#/mines?rows=..*.%2C....%2C*...?utm_source=x and tell me',
])('%j is read', (text) => {
  expect(read(text)).toEqual(ROWS);
});

const NAMES = 'zero one two three four five six seven eight'.split(' ');
/** Each writes a cell from its count of mines, which is undefined for a mine. */
const STYLES: ((count?: number) => string)[] = [
  (count) => (count === undefined ? '*' : '.'),
  (count) => (count === undefined ? '*' : `${count}`),
  (count) => (count === undefined ? 'X' : '_'),
  (count) => (count === undefined ? '💣' : '🟦'),
  (count) => (count === undefined ? '💣' : `${count}\ufe0f\u20e3`),
  (count) => `||:${NAMES[count] ?? 'bomb'}:||`,
];

test('any board is read in any of these styles, with or without numbers on its rows and columns', () => {
  const label = fc.constantFrom<((index: number) => string) | undefined>(
    undefined,
    (index) => `${index}`,
    (index) => `${index + 1}`,
    (index) => 'ABCDEFGHIJKL'[index],
  );
  const side = fc.integer({ min: 3, max: 12 });
  const gaps = fc.constantFrom(' ', '\t', ',', ' | ');
  fc.assert(
    fc.property(
      side,
      side,
      fc.nat(),
      fc.constantFrom(...STYLES),
      label,
      label,
      gaps,
      (width, height, seed, style, ofRow, ofColumn, gap) => {
        const board = { width, height, mines: Uint8Array.from(scattered(width, height, 2, 0, seed).mines) };
        const numbers = numbersOf(board);
        const cells = rowsOf(board).map((row, y) =>
          [...row].map((mark, x) => style(mark === '*' ? undefined : numbers[y * width + x])),
        );
        const heading = ofColumn ? [cells[0].map((_, x) => ofColumn(x)).join(gap)] : [];
        const text = [...heading, ...cells.map((row, y) => [...(ofRow ? [ofRow(y)] : []), ...row].join(gap))].join(
          '\n',
        );
        expect(read(text), text).toEqual(rowsOf(board));
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  [`${TEXT}\n\n${TEXT}`, { kind: 'several-boards', line: 5 }],
  [`${TEXT}\n\n*.\n..`, { kind: 'several-boards', line: 5 }],
  [`Grid: hex\n${TEXT}\n\n${TEXT}`, { kind: 'several-boards', line: 6 }],
  ['+--+\n|*.|\n|..|\n+--+\n+--+\n|.*|\n|..|\n+--+', { kind: 'several-boards', line: 6 }],
  ['..*   *..\n...   ...', { kind: 'several-boards', line: 1 }],
  ['4x3:1,1,u208\n4x3:1,1,u108', { kind: 'several-boards', line: 2 }],
  ['2x2x1\nHH\nHM\n2x2x1\nMH\nHH', { kind: 'several-boards', line: 4 }],
  ['1 ..*.\n2 ....\n4 *...', { kind: 'unclear-column', column: 1 }],
  ['⬜💣⬜\n⬜⬜🚩', { kind: 'bad-character', line: 2, character: '🚩' }],
  ['⬜💣⬜\n⬜⬜🟦', { kind: 'bad-character', line: 2, character: '🟦' }],
  ['⬜💣⬜\n⬜3\u20e3⬜', { kind: 'bad-character', line: 1, character: '⬜' }],
  ['..*\n.\u2800.', { kind: 'bad-character', line: 2, character: 'U+2800' }],
])('%j is refused with its cause', (text, problem) => {
  expect(read(text)).toEqual(problem);
});

const forms = sharedData('typed-forms.jsonl');

test.skipIf(!forms)('boards are read as people type them', () => {
  for (const { text, rows } of readJsonLines(forms).filter(({ tiles }) => !tiles))
    expect(read(text)).toEqual(rows ?? { kind: 'several-boards', line: 4 });
});
