// Metasweeper's replays, versions 0 to 4.
import { ByteReader } from './byte-reader.ts';
import { decodeName } from './names.ts';
import { Refusal } from './problem.ts';
import { checkMode, EventList, emptyBoard, NUMBERED_KINDS, type Recording } from './recording.ts';

const NEWEST = 4;
/** A first byte up to this may be a version that is still to come. */
const MOST_VERSIONS = 7;
const IS_COMPLETED = 0x80;
const IS_TRANSCODED = 0x08;
const SMALLEST_CELL = 5;

/** Modes are numbered from 0 as they are invented, but for this one. */
const NO_RULES = 0xffff;
const MOST_MODES = 255;
const EARLY_CHECKSUM_SIZE = 32;
/** Room for a line end that a transfer has added. */
const MOST_STRAY_BYTES = 2;

const END = 0;
const END_WITHOUT_CHECKSUM = 255;
const PAUSE = 255;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;

type Names = Pick<Recording, 'player' | 'program'>;

/** The format has no signature, so it is known by a header that makes sense. */
export function isEvf(bytes: Uint8Array): boolean {
  const [rows, columns, minesHigh, minesLow, cell] = bytes.subarray(bytes[0] < 3 ? 2 : 3);
  const mineCount = minesHigh * 256 + minesLow;
  return bytes[0] <= MOST_VERSIONS && mineCount > 0 && mineCount < rows * columns && cell >= SMALLEST_CELL;
}

/** An EVFS file: a version, the size of its checksums, and then each replay after its file's name and its size. */
export function isEvfSet(bytes: Uint8Array): boolean {
  const nameEnd = bytes.indexOf(0, 3);
  const hasName = nameEnd >= 0 && bytes.subarray(3, nameEnd).every((byte) => byte >= 0x20);
  return bytes[0] <= MOST_VERSIONS && hasName && bytes[nameEnd + 1] === 0 && isEvf(bytes.subarray(nameEnd + 5));
}

function readEarlyNames(reader: ByteReader, version: number): Names {
  const [program, player] = Array.from({ length: version < 2 ? 7 : 8 }, () => reader.takeUntil());
  return { program: decodeName(program), player: decodeName(player) };
}

function readNames(reader: ByteReader, isTranscoded: boolean): Names {
  // The country, and when the game began and ended.
  reader.skip(18);
  const program = decodeName(reader.takeUntil());
  // The program that converted the file, and its guess at the names' former encoding. In the file they are UTF-8.
  for (let skipped = isTranscoded ? 2 : 0; skipped > 0; skipped--) reader.takeUntil();
  const [player] = Array.from({ length: 3 }, () => reader.takeUntil());
  reader.skip(reader.number(2));
  return { program, player: decodeName(player) };
}

function readEarlyEvents(reader: ByteReader, list: EventList, cell: number): void {
  for (let code = reader.number(); code !== END && code !== END_WITHOUT_CHECKSUM; code = reader.number()) {
    const kind = NUMBERED_KINDS[code];
    if (!kind) throw reader.damaged();
    list.add(kind, reader.number(3), reader.number(2) / cell, reader.number(2) / cell);
  }
}

/** From version 4, times and places are differences from the event before. */
function readEvents(reader: ByteReader, list: EventList, cell: number): void {
  for (let metrics = reader.number(2); metrics > 0; metrics--) reader.takeUntil();
  let [time, x, y] = [0, 0, 0];
  for (let code = reader.number(); code !== END; code = reader.number()) {
    time += reader.number(code === PAUSE ? 2 : 1);
    const kind = NUMBERED_KINDS[code];
    if (kind) {
      x += reader.signedShort();
      y += reader.signedShort();
      list.add(kind, time, x / cell, y / cell);
    } else skipOtherEvent(reader, code);
  }
}

/** Codes from 81 tell the state of the game, those from 100 what a cell shows, and those from 200 a program's own figures. */
function skipOtherEvent(reader: ByteReader, code: number): void {
  if (code <= 80 || (code > TEXT_METRIC && code !== PAUSE)) throw reader.damaged();
  if (code >= 100 && code < NUMBER_METRIC) reader.skip(2);
  if (code === NUMBER_METRIC) reader.skip(10);
  if (code === TEXT_METRIC) {
    reader.skip(2);
    reader.takeUntil();
  }
}

export function readEvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes, 'EVF');
  const [version, summary] = reader.take(2);
  if (version > NEWEST) throw new Refusal({ kind: 'newer-replay', format: 'EVF', version });
  if (version >= 3) reader.skip(1);
  const [height, width] = reader.take(2);
  const [mineCount, cell] = [reader.number(2), reader.number()];
  const mode = reader.number(2);
  if (mode > MOST_MODES && mode !== NO_RULES) throw reader.damaged();
  const board = emptyBoard(width, height, 'EVF');
  const bbbv = reader.number(2);
  const time = reader.number(version < 4 ? 3 : 4);
  const names = version < 4 ? readEarlyNames(reader, version) : readNames(reader, (summary & IS_TRANSCODED) > 0);
  const bits = reader.take(Math.ceil((width * height) / 8));
  board.mines.set(board.mines.map((_, place) => (bits[place >> 3] >> (7 - (place & 7))) & 1));
  if (board.mines.filter(Boolean).length !== mineCount) throw reader.damaged();
  const list = new EventList('EVF');
  (version < 4 ? readEarlyEvents : readEvents)(reader, list, cell);
  // A zero ends the events, so much that is left over means that one stands where it should not.
  const [high = 0, low = 0] = bytes.subarray(reader.at);
  const checksumSize = version < 4 ? EARLY_CHECKSUM_SIZE : 2 + high * 256 + low;
  if (bytes.length - reader.at > checksumSize + MOST_STRAY_BYTES) throw reader.damaged();
  checkMode(mode, 'EVF');
  return {
    format: 'EVF',
    board,
    events: list.events,
    // Its programs have no question marks, and write the setting for them either way.
    clickRules: { opensFlags: true },
    bbbv,
    time,
    outcome: summary & IS_COMPLETED ? 'won' : undefined,
    ...names,
  };
}
