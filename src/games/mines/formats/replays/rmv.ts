// Viennasweeper's replays, versions 1 and 2.
import { decodeText } from '../../../../core/bytes.ts';
import type { Board } from '../../rules/geometry.ts';
import { ByteReader } from './byte-reader.ts';
import { decodeName } from './names.ts';
import { Refusal } from './problem.ts';
import {
  checkMode,
  type EventKind,
  EventList,
  emptyBoard,
  layMine,
  NUMBERED_KINDS,
  type Recording,
} from './recording.ts';

const SIGNATURE = [...'*rmv'].map((letter) => letter.charCodeAt(0));
const NEWEST = 2;
/** A number up to this may be a version that is still to come. */
const MOST_VERSIONS = 15;
/** The events' section goes on for a few bytes after the event that ends the game. */
const MOST_BYTES_AFTER_ENDING = 16;
/** In version 1, cells have one size and places count from the corner of the window. */
const FIRST_VERSION_FRAME = { cell: 16, left: 12, top: 56 };

/** Version 2 leaves two bytes of its header out of the size that it states for the file. */
const SIZE_SLACK = 2;

const NEW_TIMESTAMP = 0;
const LAST_MOUSE_EVENT = 7;
const ENDINGS = new Map<number, Recording['outcome']>([
  [15, 'lost'],
  [16, 'won'],
  [17, undefined],
]);
const SHORT_MOVE = 28;

type Frame = typeof FIRST_VERSION_FRAME;

export const isRmv = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => bytes[index] === byte);

/** The file's sections, each with a reader of its own, by the sizes that the header gives. */
function readSections(reader: ByteReader, version: number, fileSize: number) {
  if (version > 1) reader.skip(2);
  const statedSize = reader.number(4);
  const resultSize = version === 1 ? reader.number(2) : 0;
  const [programSize, ...sizes] = Array.from({ length: 5 }, () => reader.number(2));
  const extensionSize = version === 1 ? 0 : reader.number(2);
  const [eventsSize, checksumSize] = [reader.number(4), reader.number(2)];
  const eventsEnd = [resultSize, programSize, ...sizes, extensionSize, eventsSize].reduce((a, b) => a + b, reader.at);
  if (Math.abs(eventsEnd + checksumSize - statedSize) > SIZE_SLACK) throw reader.damaged();
  reader.isWhole = fileSize >= eventsEnd;
  const result = reader.take(resultSize);
  const program = reader.take(programSize);
  const [player, board, flags, properties] = sizes.map((size) => reader.take(size));
  reader.skip(extensionSize);
  return { result, program, player, board, flags, properties, eventsEnd };
}

const sectionReader = (section: Uint8Array, at = 0): ByteReader => new ByteReader(section, 'RMV', at, true);

/** A count, and that many columns and rows. */
const readPlaces = (reader: ByteReader): Uint8Array[] => Array.from({ length: reader.number(2) }, () => reader.take(2));

function readBoard(section: Uint8Array): Board {
  const reader = sectionReader(section, 4);
  const board = emptyBoard(reader.number(), reader.number(), 'RMV');
  for (const [x, y] of readPlaces(reader)) layMine(board, x, y, 'RMV');
  return board;
}

/** The name, or else the nickname. */
function readPlayer(section: Uint8Array): string {
  const reader = sectionReader(section);
  const fields = Array.from({ length: Math.min(2, reader.number(2)) }, () => decodeName(reader.take(reader.number())));
  return fields.find(Boolean) ?? '';
}

const signedHalfByte = (bits: number): number => (bits << 28) >> 28;

function readEvents(
  reader: ByteReader,
  list: EventList,
  { cell, left, top }: Frame,
): Pick<Recording, 'time' | 'outcome'> {
  let [time, x, y, hasLeftMoved] = [0, 0, 0, false];
  const add = (kind: EventKind): void => list.add(kind, time, (x - left) / cell, (y - top) / cell);
  for (;;) {
    const code = reader.number();
    if (ENDINGS.has(code)) return { outcome: ENDINGS.get(code), time: Math.max(time, reader.number(3)) };
    if (code === NEW_TIMESTAMP) {
      // A stretch of zeros would pass for these.
      if (reader.number(4) === 0) throw reader.damaged();
    } else if (code <= LAST_MOUSE_EVENT) {
      time = reader.number(3);
      reader.skip(1);
      [x, y] = [reader.signedShort(), reader.signedShort()];
      const kind = NUMBERED_KINDS[code] as EventKind;
      // The recording starts with the release that starts the clock, so the press before it is missing.
      if (kind === 'lr' && !hasLeftMoved) add('lc');
      hasLeftMoved ||= kind === 'lc' || kind === 'lr';
      add(kind);
    } else if (code === SHORT_MOVE) {
      time += reader.number();
      const shifts = reader.number();
      x += signedHalfByte(shifts >> 4);
      y += signedHalfByte(shifts);
      add('mv');
    } else if (code > 8 && code < SHORT_MOVE) {
      // What a cell shows, which follows from the clicks.
      reader.skip(2);
    } else throw reader.damaged();
  }
}

export function readRmv(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes, 'RMV', SIGNATURE.length);
  const version = reader.number(2);
  if (version === 0 || version > MOST_VERSIONS) throw reader.damaged();
  if (version > NEWEST) throw new Refusal({ kind: 'newer-replay', format: 'RMV', version });
  const sections = readSections(reader, version, bytes.length);
  const [marks, , mode = 0, , bbbvLow, bbbvHigh, cell] = sections.properties;
  if (version > 1 && !cell) throw reader.damaged();
  const board = readBoard(sections.board);
  const list = new EventList('RMV');
  const flags = sections.flags.length > 0 ? readPlaces(sectionReader(sections.flags)) : [];
  for (const [x, y] of flags) list.add('pf', 0, x + 0.5, y + 0.5);
  const ending = readEvents(reader, list, version === 1 ? FIRST_VERSION_FRAME : { cell, left: 0, top: 0 });
  const unread = sections.eventsEnd - reader.at;
  if (unread < 0 || unread > MOST_BYTES_AFTER_ENDING) throw reader.damaged();
  checkMode(mode, 'RMV');
  const bbbv =
    version === 1 ? Number(/#3BV:(\d+)#/.exec(decodeText(sections.result))?.[1] ?? 0) : bbbvHigh * 256 + bbbvLow;
  const release = /Release ([\w.]*\w)/.exec(decodeText(sections.program))?.[1];
  return {
    format: 'RMV',
    board,
    events: list.events,
    clickRules: { hasMarks: marks > 0 },
    player: readPlayer(sections.player),
    program: release ? `Viennasweeper ${release.slice(0, 20)}` : decodeName(sections.program),
    bbbv: ending.outcome === 'won' ? bbbv : 0,
    ...ending,
  };
}
