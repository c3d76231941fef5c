import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAnyFile } from '../../../../src/games/mines/formats/any-file.ts';
import { rowsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { sharedData } from '../../../shared-data.ts';
import { avf, bytesOf, evf, type Game, on, rawvf, rmv, SAMPLE } from './replay-files.ts';

const DAMAGE = ['replay-damaged', 'replay-cut-off', 'untrue-win'];

function gameIn(file: Uint8Array) {
  const read = readAnyFile(file);
  if (!read.ok) return read.problem.kind;
  const { board, replay } = read.value;
  return { rows: rowsOf(board), time: replay?.game.time, status: replay?.status, clicks: replay?.clicks };
}

const replacing = (pattern: RegExp, by: string) => (file: Buffer) =>
  Buffer.from(file.toString('latin1').replace(pattern, by), 'latin1');
const zeroing = (from: number, to: number) => (file: Buffer) =>
  Buffer.from(file).fill(0, Math.floor(file.length * from), Math.floor(file.length * to));

const CHANGES: Record<string, (file: Buffer) => Buffer> = {
  'read and saved as UTF-8': (file) => Buffer.from(file.toString()),
  'turned into UTF-8': (file) => Buffer.from(file.toString('latin1')),
  'turned into UTF-8 with a mark': (file) => Buffer.from(`\ufeff${file.toString('latin1')}`),
  'turned into UTF-16': (file) => Buffer.from(`\ufeff${file.toString('latin1')}`, 'utf16le'),
  'turned into ASCII': replacing(/[\x80-\xff]/g, '?'),
  'spaces for zeros': replacing(/\0/g, ' '),
  'CRLF for LF': replacing(/\n/g, '\r\n'),
  'LF for CR': replacing(/\r\n?/g, '\n'),
  'CR for LF': replacing(/\n/g, '\r'),
  'second half zeroed': zeroing(0.5, 1),
  'a stretch zeroed': zeroing(0.6, 0.7),
  'second half lost': (file) => file.subarray(0, file.length >> 1),
};

function expectSameOrDamaged(file: Buffer) {
  const whole = gameIn(file);
  expect(whole).toHaveProperty('time');
  for (const [name, change] of Object.entries(CHANGES)) {
    const found = gameIn(change(file));
    if (typeof found === 'string') expect(DAMAGE, name).toContain(found);
    else expect(found, name).toEqual(whole);
  }
}

const LOST: Game = { ...SAMPLE, events: [...SAMPLE.events.slice(0, -2), ...on('lc lr', 2340, 2, 2)], isWon: false };
const WRITERS: [string, (game: Game) => Uint8Array][] = [
  ['AVF', avf],
  ['RMV 1', (game) => rmv(game, 1)],
  ['RMV 2', (game) => rmv(game, 2)],
  ['EVF 3', (game) => evf(game, 3)],
  ['EVF 4', (game) => evf(game, 4)],
  ['RAWVF', (game) => Buffer.from(rawvf(game, `BBBV: ${game.bbbv ?? 0}`))],
];

describe.each(WRITERS)('%s', (_, write) => {
  test('is the same game or is called damaged, whatever an editor or a transfer does to it', () => {
    for (const game of [SAMPLE, LOST]) expectSameOrDamaged(Buffer.from(write(game)));
  });

  test('is held against the time and the 3BV that it states', () => {
    for (const game of [
      { ...SAMPLE, time: 9000 },
      { ...LOST, time: 9000 },
      { ...SAMPLE, bbbv: 7 },
    ])
      expect(gameIn(write(game))).toBe('replay-damaged');
  });
});

test('a game may be left unfinished, where its events fill its time and its format allows that', () => {
  const left = { ...SAMPLE, events: SAMPLE.events.slice(0, -2), time: 1800, isWon: false };
  expect(gameIn(evf(left, 4))).toMatchObject({ status: 'playing', time: 1800 });
  for (const file of [evf({ ...left, time: 9000 }, 4), avf(left), rmv(left, 2)])
    expect(gameIn(file)).toBe('replay-damaged');
});

test('a set of replays and an empty file are refused as what they are', () => {
  const replay = evf(SAMPLE, 4);
  const unit = [
    ...bytesOf('b_2.340_Ann\0'),
    0,
    0,
    replay.length >> 8,
    replay.length & 0xff,
    ...replay,
    ...Array(32).fill(7),
  ];
  expect(gameIn(Uint8Array.of(0, 0, 32, ...unit, ...unit))).toBe('replay-set');
  for (const text of ['', '\ufeff', '\r\n']) expect(gameIn(Buffer.from(text))).toBe('empty-file');
});

const folder = sharedData('replays');

test.skipIf(!folder).each(['expert.avf', 'wasted-clicks.avf', 'expert.rmv', 'version-2.rmv', 'version-3.evf'])(
  'a player’s own %s is the same game or is called damaged',
  (name) => expectSameOrDamaged(readFileSync(join(folder, name))),
);
