// Minesweeper Arbiter's replays.
import type { Board } from '../../rules/geometry.ts';
import { ByteReader } from './byte-reader.ts';
import { decodeName } from './names.ts';
import { type EventKind, EventList, emptyBoard, layMine, type Recording } from './recording.ts';

/** What it writes in the place of Arbiter's version. */
const FREESWEEPER = 0;
const LAST_RILIAN_VERSION = 44;
const LEVEL_PLACE = 5;
const CUSTOM = 6;
const LEVELS = new Map([
  [3, [8, 8, 10]],
  [4, [16, 16, 40]],
  [5, [30, 16, 99]],
]);
const CELL = 16;
const EVENT_SIZE = 8;
const MARKS_ON = 17;
/** Arbiter's clock starts at one second. */
const HEAD_START = 1000;
const KINDS = new Map<number, EventKind>([
  [1, 'mv'],
  [3, 'lc'],
  [5, 'lr'],
  [9, 'rc'],
  [11, 'sc'],
  [17, 'rr'],
  [21, 'lr'],
  [33, 'mc'],
  [65, 'mr'],
  [145, 'rr'],
  [193, 'mr'],
]);
/** The summary, such as `[0|…|B28T4.07]`, follows the mines within this many bytes. */
const SUMMARY_REACH = 600;
const CARRIAGE_RETURN = 13;
const PROGRAM = /(Minesweeper Arbiter|FreeSweeper) ?[\d.]*\d/i;
const LAST_LINE_REACH = 200;

/** One letter for each byte, so that a place in the text is a place in the bytes. */
const lettersOf = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

/** The format has no signature. It begins with Arbiter's version, such as 52 for 0.52, and a level soon after. */
export const isAvf = (bytes: Uint8Array): boolean =>
  (LEVELS.has(bytes[LEVEL_PLACE]) || bytes[LEVEL_PLACE] === CUSTOM) &&
  ((bytes[0] >= 30 && bytes[0] <= 60) || /\[[0-3]\|/.test(lettersOf(bytes.subarray(0, SUMMARY_REACH))));

function readBoard(reader: ByteReader): Board {
  const [width, height, mineCount] = LEVELS.get(reader.number()) ?? [
    reader.number() + 1,
    reader.number() + 1,
    reader.number(2),
  ];
  const board = emptyBoard(width, height, 'AVF');
  for (let left = mineCount; left > 0; left--) {
    const [row, column] = reader.take(2);
    layMine(board, column - 1, row - 1, 'AVF');
  }
  return board;
}

function readSummary(reader: ByteReader, bytes: Uint8Array): { bbbv: number; time: number; hasMarks: boolean } {
  const start = reader.at;
  const found = /\[[0-3]\|[^\]]*?(?:B(\d+))?T(\d+)[.,](\d+)\]/.exec(
    lettersOf(bytes.subarray(start, start + SUMMARY_REACH)),
  );
  reader.skip(found ? found.index + found[0].length : SUMMARY_REACH);
  if (!found) throw reader.damaged();
  const time = Math.round(Number(`${found[2]}.${found[3]}`) * 1000) - HEAD_START;
  return { bbbv: Number(found[1] ?? 0), time, hasMarks: bytes[start + found.index - 2] === MARKS_ON };
}

/** A place to the left of the board, or above it, is negative. */
const placeOf = (high: number, low: number): number => (((high << 24) >> 16) | low) / CELL;

/** Some bytes of no known meaning come first. The first event is in the first second, and another follows it. */
function findEvents(reader: ByteReader, bytes: Uint8Array): void {
  const isEvent = (at: number): boolean => KINDS.has(bytes[at]) && bytes[at + 2] > 0 && bytes[at + 4] < 100;
  const start = reader.at;
  while (bytes[reader.at + 2] !== 1 || !isEvent(reader.at) || !isEvent(reader.at + EVENT_SIZE)) reader.skip(1);
  const hasBlankEvent = lettersOf(bytes.subarray(start, reader.at)).includes('\0'.repeat(EVENT_SIZE));
  if (hasBlankEvent) throw reader.damaged();
}

/** The halves of their numbers are mixed. */
function readEvents(reader: ByteReader): EventList {
  const list = new EventList('AVF');
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(EVENT_SIZE);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return list;
    const kind = KINDS.get(code);
    if (!kind || hundredths >= 100) throw reader.damaged();
    list.add(kind, seconds * 1000 + hundredths * 10 - HEAD_START, placeOf(xHigh, xLow), placeOf(yHigh, yLow));
  }
}

/** The file ends with lines of text, the last two being the player's name and the program's. */
function readNames(end: Uint8Array): Pick<Recording, 'player' | 'program'> {
  const lastBreak = end.lastIndexOf(CARRIAGE_RETURN);
  const program = PROGRAM.exec(lettersOf(end.subarray(lastBreak + 1, lastBreak + 60)));
  const name = end.subarray(end.lastIndexOf(CARRIAGE_RETURN, lastBreak - 1) + 1, lastBreak);
  return { player: program ? decodeName(name) : '', program: program?.[0] ?? 'Minesweeper Arbiter' };
}

export function readAvf(bytes: Uint8Array): Recording {
  const hasLastLine = PROGRAM.test(lettersOf(bytes.subarray(-LAST_LINE_REACH)));
  const reader = new ByteReader(bytes, 'AVF', LEVEL_PLACE, hasLastLine);
  const board = readBoard(reader);
  const { bbbv, time, hasMarks } = readSummary(reader, bytes);
  findEvents(reader, bytes);
  const { events } = readEvents(reader);
  const clickRules = { hasMarks, digsAfterChord: bytes[0] !== FREESWEEPER && bytes[0] <= LAST_RILIAN_VERSION };
  const names = readNames(bytes.subarray(reader.at));
  return { format: 'AVF', board, events, clickRules, bbbv, time, isAlwaysOver: true, ...names };
}
