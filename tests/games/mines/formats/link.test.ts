import { expect, test } from 'vitest';
import { readAddress } from '../../../../src/core/address.ts';
import { Random } from '../../../../src/core/random.ts';
import { readBoard, writeText } from '../../../../src/games/mines/formats/board-file.ts';
import { readLink } from '../../../../src/games/mines/formats/link.ts';
import { allCells, boardOfRows, rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { SHAPES } from '../../../../src/games/mines/rules/shapes.ts';
import { anyBoard } from '../fields.ts';

const read = (query: string) => readLink(new URLSearchParams(query));

test.each([
  ['rows=..*,...', ')'],
  ['rows=-.*,...&grid=hex', ').'],
  ['rows=-.*,...&start=0,1', '.'],
  ['shape=heart', '.'],
  ['rows=..*,...', ').'],
  ['width=9&height=9&mines=10', '.'],
  ['width=9&height=9&mines=10', ').'],
])('%s opens with “%s” stuck to its end', (query, tail) => {
  expect(read(readAddress(`#/mines?${query}${tail}`).query)).toEqual({ ok: true, value: read(query).value });
});

test('any board, with or without a start, reads back the same from its text and from its link, pasted or opened', () => {
  const random = new Random(1);
  for (let round = 0; round < 400; round++) {
    const plain = anyBoard(random, round % 40 ? 6 : 100);
    const [start] = random.shuffle(allCells(plain).filter((cell) => !plain.mines[cell]));
    const board = round % 2 ? { ...plain, start } : plain;
    const startPart = round % 2 ? `&start=${start % plain.width},${Math.floor(start / plain.width)}` : '';
    const query = `${plain.grid ? 'grid=hex&' : ''}rows=${rowsOf(plain)}${startPart}`;
    const text = writeText(board);
    const texts = [
      text,
      new TextEncoder().encode(text.replaceAll('\n', '\r\n')),
      `https://example.org/#/mines?${query}`,
    ];
    for (const reading of [read(query), ...texts.map(readBoard)]) expect(reading.value, text).toEqual(board);
  }
});

test('the text form never changes', () => {
  expect(writeText({ ...boardOfRows(['-.*', '...'], 'hex'), start: 3 })).toBe('Grid: hex\nStart: 0,1\n-.*\n...\n');
  expect(writeText(boardOfRows(['..*', '...']))).toBe('..*\n...\n');
});

test('a link names a grid or a shape', () => {
  expect(read('grid=hex&width=11&height=17&mines=38').value).toEqual({
    grid: 'hex',
    width: 11,
    height: 17,
    mineCount: 38,
  });
  expect(read('grid=square&width=9&height=9&mines=10').value).toEqual({ width: 9, height: 9, mineCount: 10 });
  for (const shape of SHAPES) {
    expect(read(`shape=${shape.shape}`).value).toEqual(shape);
    expect(read(`shape=${shape.shape}&grid=${shape.grid ?? 'square'}&mines=7`).value).toEqual({
      ...shape,
      mineCount: 7,
    });
  }
});

test.each([
  ['grid=round&width=9&height=9&mines=9', { cause: { kind: 'bad-grid', typed: 'round' } }],
  ['grid=&rows=..*', { cause: { kind: 'bad-grid' } }],
  ['grid=hex', { kind: 'empty-link' }],
  ['grid=hex&width=101&height=9&mines=9', { kind: 'bad-size' }],
  ['grid=hex&rows=..*,..,...', { cause: { kind: 'ragged', row: 2 } }],
  ['grid=hex&rows=..*,.?.', { cause: { kind: 'bad-character', character: '?' } }],
  ['rows=-*,*-', { cause: { kind: 'no-safe-cell' } }],
  ...['0,0', '2,0', '3,0', '0,2', 'here', ''].map((start) => [
    `rows=-.*,...&start=${start}`,
    { cause: { kind: 'bad-start' } },
  ]),
  ['shape=constructor', { kind: 'unknown-shape' }],
  ['shape=heart&grid=hex', { kind: 'fixed-by-shape', parameter: 'grid' }],
  ['shape=heart&width=20', { kind: 'fixed-by-shape', parameter: 'width' }],
  ['shape=heart&rows=..*', { kind: 'fixed-by-shape', parameter: 'rows' }],
  ['shape=heart&mines=104', { kind: 'bad-mine-count', most: 103 }],
])('%s is refused for its cause', (query, problem) => {
  expect(read(query)).toMatchObject({ ok: false, problem });
});
