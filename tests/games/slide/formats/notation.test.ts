import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPosition, writeMoves, writePosition } from '../../../../src/games/slide/formats/notation.ts';
import { isSolvable, solvedTiles } from '../../../../src/games/slide/rules/geometry.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { anyPosition } from '../positions.ts';

test("reads and writes the speed-solvers' form", () => {
  const text = '5 3 8 9/0 2 4 1/7 10 14 13/12 11 6 15';
  const tiles = [5, 3, 8, 9, 0, 2, 4, 1, 7, 10, 14, 13, 12, 11, 6, 15];
  expect(readPosition(text)).toEqual({ ok: true, value: tiles });
  expect(writePosition(tiles)).toBe(text);
});

test.each([
  '1,2,3,4,5,6,0,7,8',
  'tiles=1,2,3,4,5,6,0,7,8',
  '\ufeff1;2;3\r\n4;5;6\r\n\r\n0;7;8\r\n',
  '1\t2\t3\r4\t5\t6\r0\t7\t8',
  '[[1, 2, 3], [4, 5, 6], [0, 7, 8]]',
  '(1 2 3 4 5 6 0 7 8)',
  '"1","2","3"\n"4","5","6"\n"0","7","8"\n,,',
  '01 02 03 / 04 05 06 / 00 07 08',
  '1\n2\n3\n4\n5\n6\n0\n7\n8',
  '１，２，３／４，５，６／０，７，８',
  '1\u00a02 3/4 5 6/-0 7 8',
])('reads %j', (text) => {
  expect(readPosition(text)).toEqual({ ok: true, value: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
});

test.each([
  [' \n', { kind: 'empty' }],
  ['2 1 3/4 5 6/7 8 0', { kind: 'unsolvable' }],
  ['1 2 3/4 5 5/7 8 0', { kind: 'repeated-tile', tile: 5, missing: 6 }],
  ['1 2 3/4 5 6/7 8 9', { kind: 'out-of-range', text: '9', highest: 8 }],
  ['1 2 3/4 5 6/7 8 -1', { kind: 'out-of-range', text: '-1', highest: 8 }],
  ['1 2 3 4 5 6 7 0', { kind: 'wrong-count', count: 8 }],
  ['1 2/3 0', { kind: 'wrong-count', count: 4 }],
  ['1 2 3/4 5 6 7/8 0', { kind: 'ragged-rows', row: 2, length: 4, expected: 3 }],
  ['1 2/4 5 6/7 8 0', { kind: 'ragged-rows', row: 1, length: 2, expected: 3 }],
  ['1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0', { kind: 'not-square', rows: 2, columns: 8 }],
  ['1 2 3/4 5 6/7 8 <b>', { kind: 'not-a-number', text: '<b>' }],
  ['1 2 3/4 5 6/7 8.5 0', { kind: 'not-a-number', text: '8.5' }],
  ['x'.repeat(50), { kind: 'not-a-number', text: 'x'.repeat(20) }],
  [solvedTiles(11).join(), { kind: 'too-large', count: 121 }],
  ['1 '.repeat(500_000), { kind: 'too-large', count: 500_000 }],
  ['1'.repeat(2 ** 20 + 1), { kind: 'too-long' }],
])('refusal %# names its cause', (text, problem) => {
  expect(readPosition(text)).toEqual({ ok: false, problem });
});

test('any position is read back, whatever the separators', () => {
  const between = fc.constantFrom(' ', ',', ', ', '\t', ';');
  const rowBreak = fc.constantFrom('/', '\n', '\r\n', '],[');
  fc.assert(
    fc.property(anyPosition, between, rowBreak, (tiles, tileSeparator, rowSeparator) => {
      const text = writePosition(tiles).replaceAll(' ', tileSeparator).replaceAll('/', rowSeparator);
      expect(readPosition(text)).toEqual({ ok: true, value: tiles });
    }),
  );
});

test('damaged text is refused, or is a solvable position made of the numbers in it', () => {
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(anyPosition, fc.nat(), fc.nat(3), junk, (tiles, place, cut, inserted) => {
      const whole = writePosition(tiles);
      const text = whole.slice(0, place % whole.length) + inserted + whole.slice((place % whole.length) + cut);
      const outcome = readPosition(text);
      if (!outcome.ok) return;
      expect(outcome.value).toEqual(text.normalize('NFKC').match(/\d+/g)?.map(Number));
      expect(new Set(outcome.value).size).toBe(outcome.value.length);
      expect(isSolvable(outcome.value)).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test('a line above or below a position is never taken for tiles, nor the position for a title', () => {
  const line = fc.oneof(fc.string(), fc.nat(120).map(String), fc.constantFrom('3x3', '4 4', '3x3:', 'A B C'));
  fc.assert(
    fc.property(anyPosition, line, line, fc.constantFrom('\n', ' '), (tiles, above, below, rowBreak) => {
      const outcome = readPosition([above, writePosition(tiles).replaceAll('/', rowBreak), below].join('\n'));
      if (outcome.ok) expect(outcome.value).toEqual(tiles);
    }),
    { numRuns: 2000 },
  );
});

const forms = sharedData('board-forms.jsonl');
test.skipIf(!forms)("other programs' forms are read rightly or refused", () => {
  for (const { text, tiles, width } of readJsonLines(forms)) {
    const outcome = readPosition(text);
    if (outcome.ok) expect([outcome.value, outcome.value.length]).toEqual([tiles, width ** 2]);
  }
});

test('writes runs of a move with their count', () => {
  expect(writeMoves('URDLLURR')).toBe('URDL2UR2');
  expect(writeMoves('')).toBe('');
});
