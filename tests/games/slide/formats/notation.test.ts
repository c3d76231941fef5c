import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage } from '../../../../src/games/slide/formats/message.ts';
import { readPosition, writeMoves, writePosition } from '../../../../src/games/slide/formats/notation.ts';
import { isSolvable } from '../../../../src/games/slide/rules/geometry.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { anyPosition, positionsOf, SHAPES, solvedSquare } from '../positions.ts';

test("reads and writes the speed-solvers' form", () => {
  const text = '5 3 8 9/0 2 4 1/7 10 14 13/12 11 6 15';
  const tiles = [5, 3, 8, 9, 0, 2, 4, 1, 7, 10, 14, 13, 12, 11, 6, 15];
  expect(readPosition(text)).toEqual({ ok: true, value: { width: 4, tiles } });
  expect(writePosition({ width: 4, tiles })).toBe(text);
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
  expect(readPosition(text)).toEqual({ ok: true, value: { width: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] } });
});

test.each([
  [' \n', { kind: 'empty' }],
  ['2 1 3/4 5 6/7 8 0', { kind: 'unsolvable' }],
  ['1 2 3/4 5 5/7 8 0', { kind: 'repeated-tile', tile: 5, missing: 6 }],
  ['1 2 3/4 5 6/7 8 9', { kind: 'out-of-range', text: '9', highest: 8 }],
  ['1 2 3/4 5 6/7 8 -1', { kind: 'out-of-range', text: '-1', highest: 8 }],
  ['1 2 3 4 5 6 7 0', { kind: 'wrong-count', count: 8 }],
  ['1 2/3 0', { kind: 'bad-shape', width: 2, height: 2 }],
  ['1 2 3/4 5 6 7/8 0', { kind: 'ragged-rows', row: 2, length: 4, expected: 3 }],
  ['1 2/4 5 6/7 8 0', { kind: 'ragged-rows', row: 1, length: 2, expected: 3 }],
  [`${'1 '.repeat(11)}/${'2 '.repeat(11)}`, { kind: 'bad-shape', width: 11, height: 2 }],
  ['1 2/3 4 5/6 7/8 0', { kind: 'ragged-rows', row: 2, length: 3, expected: 2 }],
  ['1 2 3/4 5 6/7 8 <b>', { kind: 'not-a-number', text: '<b>' }],
  ['1 2 3/4 5 6/7 8.5 0', { kind: 'not-a-number', text: '8.5' }],
  ['x'.repeat(50), { kind: 'not-a-number', text: 'x'.repeat(20) }],
  [solvedSquare(11).tiles.join(), { kind: 'too-large', count: 121 }],
  ['1 '.repeat(500_000), { kind: 'too-large', count: 500_000 }],
  ['1'.repeat(2 ** 20 + 1), { kind: 'too-long' }],
])('refusal %# names its cause', (text, problem) => {
  expect(readPosition(text)).toEqual({ ok: false, problem });
});

test('a flat list takes its shape from a side that is given, and rows must agree with it', () => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];
  const widthOf = (given) => readPosition(tiles.join(), given).value?.width;
  expect([{}, { width: 2 }, { height: 2 }, { width: 8, height: 2 }].map(widthOf)).toEqual([4, 2, 8, 8]);
  expect([
    readPosition(tiles.join(), { width: 3 }).problem,
    readPosition(tiles.join(), { height: 3 }).problem,
    readPosition(tiles.join(), { width: 2, height: 4 }).problem,
    readPosition('1 2 3/4 0 5', { width: 2 }).problem,
  ]).toMatchObject(['width', 'height', 'height', 'width'].map((name) => ({ kind: 'wrong-side', name })));
});

test('any position is read back, whatever the separators', () => {
  const between = fc.constantFrom(' ', ',', ', ', '\t', ';');
  const rowBreak = fc.constantFrom('/', '\n', '\r\n', '],[');
  fc.assert(
    fc.property(anyPosition, between, rowBreak, (board, tileSeparator, rowSeparator) => {
      const text = writePosition(board).replaceAll(' ', tileSeparator).replaceAll('/', rowSeparator);
      expect(readPosition(text)).toEqual({ ok: true, value: board });
    }),
  );
});

test('damaged text is refused, or is a solvable position made of the numbers in it', () => {
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(anyPosition, fc.nat(), fc.nat(3), junk, (board, place, cut, inserted) => {
      const whole = writePosition(board);
      const text = whole.slice(0, place % whole.length) + inserted + whole.slice((place % whole.length) + cut);
      expect(readPosition(whole)).toEqual({ ok: true, value: board });
      const outcome = readPosition(text);
      if (!outcome.ok) return void expect(text.trim()).not.toBe(whole);
      // A sign may have taken the place of the gap's 0.
      expect(outcome.value.tiles.filter(Boolean)).toEqual(
        text.normalize('NFKC').match(/\d+/g)?.map(Number).filter(Boolean),
      );
      expect(new Set(outcome.value.tiles).size).toBe(outcome.value.tiles.length);
      expect(isSolvable(outcome.value)).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test('a line above or below a position is never taken for tiles, nor the position for a title', () => {
  const line = fc.oneof(fc.string(), fc.nat(120).map(String), fc.constantFrom('', '3x3', '4 4', '3x3:', 'A B C'));
  fc.assert(
    fc.property(
      positionsOf(SHAPES.filter(({ width, height }) => width === height)),
      line,
      line,
      fc.constantFrom('\n', ' '),
      (board, above, below, rowBreak) => {
        const outcome = readPosition([above, writePosition(board).replaceAll('/', rowBreak), below].join('\n'));
        if (outcome.ok || `${above}${below}`.trim() === '') expect(outcome.value).toEqual(board);
        const message = readMessage(
          ['Scramble', writePosition(board).replaceAll('/', rowBreak), 'Good luck!'].join('\n'),
        );
        expect(message.value?.board).toEqual(board);
      },
    ),
    { numRuns: 2000 },
  );
});

const forms = sharedData('board-forms.jsonl');
test.skipIf(!forms)("other programs' positions are read, and their minefields are refused", () => {
  for (const { text, tiles, width } of readJsonLines(forms)) {
    expect(readMessage(text).value?.board, text).toEqual(tiles && { width, tiles });
  }
});

test('writes runs of a move with their count', () => {
  expect(writeMoves('URDLLURR')).toBe('URDL2UR2');
  expect(writeMoves('')).toBe('');
});
