import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage } from '../../../../src/games/slide/formats/message.ts';
import { writePosition } from '../../../../src/games/slide/formats/notation.ts';
import { variantsOf } from '../../text-forms.ts';
import { anyPosition } from '../positions.ts';

const ERRORS = ['n/a', 'N/A', '#N/A', '#DIV/0!', '#REF!', '#NAME?', '#VALUE!', '#DZIEL/0!', '#N/D', 'Err:502', 'NaN'];
const cellBreak = fc.constantFrom(',', ';', '\t', ', ', '","');
const rowsOf = (board) =>
  writePosition(board)
    .split('/')
    .map((row) => row.split(' '));
function written(rows, between) {
  const quote = between === '","' ? '"' : '';
  return rows.map((row) => `${quote}${row.join(between)}${quote}\r\n`).join('');
}

test.each([
  ['n/a,2,3\n0,5,6\n4,7,8', { kind: 'error-cell', text: 'n/a' }],
  ['n/a 2 3\n0 5 6\n4 7 8', { kind: 'error-cell', text: 'n/a' }],
  ['A,B,C\n1,#N/A,3\n0,5,6\n4,7,8', { kind: 'error-cell', text: '#N/A' }],
  ['#REF!,#REF!,#REF!\n0,5,6\n4,7,8', { kind: 'error-cell', text: '#REF!' }],
  ['one,two,3\n0,5,6\n4,7,8', { kind: 'not-a-number', text: 'one' }],
  // The other two rows are a board by themselves.
  ['n/a,7,8\n1,2,3\n4,0,5', { kind: 'error-cell', text: 'n/a' }],
  ['1,,3\n0,,6\n4,,8', { kind: 'empty-column', column: 2 }],
  ['| 1 |   | 3 |\n| 0 |   | 6 |\n| 4 |   | 8 |', { kind: 'empty-column', column: 2 }],
  [',,\n0,5,6\n4,7,8', { kind: 'empty-row', row: 1 }],
  ['1,,\n0,5,6\n4,7,8', { kind: 'empty-cell', row: 1, column: 2 }],
  ['A,B,C\n1,2,3\n0,5,6\n4,7,9', { kind: 'out-of-range', text: '9', highest: 8 }],
  ['1,2,3,\n0,5,6,\n4,7,18,', { kind: 'out-of-range', text: '18', highest: 8 }],
  ['2,1,3,\n0,5,6,\n4,7,8,', { kind: 'unsolvable' }],
])('%j is refused with its true cause', (text, problem) => {
  for (const variant of variantsOf(text)) expect(readMessage(variant).problem, String(variant)).toEqual(problem);
});

test('an error in any cell is named', () => {
  fc.assert(
    fc.property(anyPosition, cellBreak, fc.constantFrom(...ERRORS), fc.nat(), (board, between, text, place) => {
      for (const row of [0, place % rowsOf(board).length]) {
        const rows = rowsOf(board);
        rows[row][place % board.width] = text;
        expect(readMessage(written(rows, between)).problem).toEqual({ kind: 'error-cell', text });
      }
    }),
    { numRuns: 300 },
  );
});

test('any column that has lost its tiles is named', () => {
  fc.assert(
    fc.property(anyPosition, cellBreak, fc.nat(), (board, between, place) => {
      const column = place % board.width;
      const rows = rowsOf(board).map((row) => row.with(column, ''));
      // With only the highest tiles gone, the rest may be a narrower board.
      const left = rows.flat().filter(Boolean);
      fc.pre(left.some((tile) => Number(tile) >= left.length));
      expect(readMessage(written(rows, between)).problem).toEqual({ kind: 'empty-column', column: column + 1 });
    }),
    { numRuns: 300 },
  );
});

test('a heading, and an empty column or row beside all the tiles, do no harm', () => {
  fc.assert(
    fc.property(anyPosition, cellBreak, fc.nat(), (board, between, place) => {
      const rows = rowsOf(board).map((row) => row.toSpliced(place % (board.width + 1), 0, ''));
      const table = [rows[0].map(() => 'Tile'), ...rows, rows[0].map(() => '')];
      expect(readMessage(written(table, between)).value).toEqual({ board });
    }),
  );
});
