// Small replays in each binary format, written from the formats' descriptions.

import { bbbvOf, boardOfRows } from '../../../../src/games/mines/rules/geometry.ts';

/** An event is its kind, its time in milliseconds, and its cell. */
export type Click = [kind: string, at: number, x: number, y: number];

export interface Game {
  rows: string[];
  events: Click[];
  time: number;
  name?: number[];
  mode?: number;
  isWon?: boolean;
  bbbv?: number;
  /** For a transcoded EVF 4. */
  encoding?: string;
}

const KINDS = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

export const bytesOf = (text: string) => [...new TextEncoder().encode(text)];
const big = (value: number, length: number) =>
  Array.from({ length }, (_, index) => (value >> (8 * (length - 1 - index))) & 0xff);
const minesOf = (rows: string[]) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '*' ? [[x, y]] : [])));
const bbbvIn = (rows: string[]) => bbbvOf(boardOfRows(rows));
const pixel = (cell: number, size: number) => cell * size + size / 2;

export function avf({ rows, events, time, name = bytesOf('Ann'), bbbv = bbbvIn(rows) }: Game, version = 52) {
  const mines = minesOf(rows);
  const written = events.flatMap(([kind, at, column, row]) => {
    const [x, y, seconds] = [pixel(column, 16), pixel(row, 16), Math.floor(at / 1000) + 1].map((value) =>
      big(value, 2),
    );
    return [AVF_CODES[kind], x[0], seconds[1], x[1], (at % 1000) / 10, y[0], seconds[0], y[1]];
  });
  return Uint8Array.from([
    ...[version, 9, 9, 9, 9, 6, rows[0].length - 1, rows.length - 1, ...big(mines.length, 2)],
    ...mines.flatMap(([x, y]) => [y + 1, x + 1]),
    ...[211, 211, 127, 60, ...bytesOf(`[3|W|1.1.2020|B${bbbv}T${((time + 1000) / 1000).toFixed(2)}]`), 5, 4],
    ...written,
    ...[1, 0, 0, 0, 0, 0, 0, 0, ...bytesOf('cs=abc\rSkin: 3.1\r'), ...name],
    ...bytesOf('\rMinesweeper Arbiter 0.52.3. Copyright'),
  ]);
}

export function rmv(
  { rows, events, time, name = bytesOf('Ann'), mode = 0, isWon = true, bbbv = bbbvIn(rows) }: Game,
  version: number,
) {
  const [cell, left, top] = version === 1 ? [16, 12, 56] : [24, 0, 0];
  const places = (list: number[][]) => [...big(list.length, 2), ...list.flat()];
  const sections = [
    ...(version === 1 ? [bytesOf(`\n#3BV:${bbbv}#\n`)] : []),
    bytesOf('Vienna Minesweeper - Release 5.0 Copyright.'),
    [0, 1, name.length, ...name],
    [0, 0, 0, 0, rows[0].length, rows.length, ...places(minesOf(rows))],
    places(events.filter(([kind]) => kind === 'pf').map(([, , x, y]) => [x, y])),
    version === 1 ? [0, 0, mode, 3] : [0, 0, mode, 3, ...big(bbbv, 2).reverse(), cell],
    ...(version === 1 ? [] : [[0, 0]]),
  ];
  const written = events
    .filter(([kind]) => kind !== 'pf')
    .slice(1)
    .flatMap(([kind, at, x, y]) => [
      ...[KINDS.indexOf(kind), ...big(at, 3), 0, ...big(pixel(x, cell) + left, 2), ...big(pixel(y, cell) + top, 2)],
      ...[9, x, y],
    ]);
  const size = 28 + sections.flat().length + written.length + 4;
  return Uint8Array.from([
    ...[...bytesOf('*rmv'), 0, version, ...(version === 1 ? [] : [1, 5]), ...big(size, 4)],
    ...sections.flatMap(({ length }) => big(length, 2)),
    ...[...big(written.length + 4, 4), 0, 0, ...sections.flat(), ...written, isWon ? 16 : 15, ...big(time, 3)],
  ]);
}

export function evf(
  { rows, events, time, name = bytesOf('Ann'), mode = 0, isWon = true, bbbv = bbbvIn(rows), encoding }: Game,
  version: number,
) {
  const bits = rows
    .join('')
    .replace(/[^*]/g, '0')
    .replaceAll('*', '1')
    .match(/.{1,8}/g);
  const program = [...bytesOf(encoding ? `Arbiter\0元3.2.1\0${encoding}` : '元3.2.1'), 0, ...name, 0];
  const written = events.flatMap(([kind, at, x, y], index) => {
    const code = KINDS.indexOf(kind);
    if (version < 4) return [code, ...big(at, 3), ...big(pixel(x, 20), 2), ...big(pixel(y, 20), 2)];
    const [, before = 0, ...from] = events[index - 1] ?? ['', 0, -0.5, -0.5];
    const shifts = [...big((x - from[0]) * 20, 2), ...big((y - from[1]) * 20, 2)];
    const boardEvent = [118, 0, x, y];
    return [255, ...big(at - before, 2), code, 0, ...shifts, ...boardEvent];
  });
  return Uint8Array.from([
    ...[version, (isWon ? 0x80 : 0) + (encoding ? 8 : 0), ...(version < 3 ? [] : [0]), rows.length, rows[0].length],
    ...[...big(minesOf(rows).length, 2), 20, ...big(mode, 2), ...big(bbbv, 2), ...big(time, version < 4 ? 3 : 4)],
    ...(version < 4
      ? [...program, ...Array(version < 2 ? 5 : 6).fill(0)]
      : [...Array(18).fill(7), ...program, 0, 0, 0, 0]),
    ...bits.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)),
    ...(version < 4 ? [...written, 255] : [0, 0, ...written, 82, 0, 0, 0, 0]),
  ]);
}

export const rawvf = ({ rows, events, time }: Game, header = '') =>
  [
    `RawVF_Version: Rev6\nProgram: Test\nPlayer: Ann\nTime: ${time / 1000}\n${header}\nBoard:`,
    ...rows.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events.map(
      ([kind, at, x, y]) => `${(at / 1000).toFixed(3)} ${kind} ${x + 1} ${y + 1} (${pixel(x, 16)} ${pixel(y, 16)})`,
    ),
  ].join('\n');

/** Each event of a sequence such as `lc lr`, on one cell at one time. */
export const on = (kinds: string, at: number, x: number, y: number): Click[] =>
  kinds.split(' ').map((kind) => [kind, at, x, y]);

/** An opening, a wasted click, a 1.5 click that flags 2,0 and chords on 1,0, and a last dig. */
export const SAMPLE: Game = {
  rows: ['..*.', '....', '..*.'],
  events: [
    ...on('lc lr', 0, 0, 0),
    ...on('lc lr', 400, 0, 1),
    ...on('rc', 900, 2, 0),
    ...on('mv lc lr rr', 1100, 1, 0),
    ...on('lc lr', 1500, 3, 0),
    ...on('lc lr', 1800, 3, 1),
    ...on('lc lr', 2340, 3, 2),
  ],
  time: 2340,
};
