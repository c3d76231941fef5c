import { BYTE_LIMITS } from '../../../core/limits.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { GivenBoard } from '../rules/setup.ts';
import {
  type BoardProblem,
  beginsAsMbf,
  checked,
  decode,
  linesOf,
  mbfLength,
  readBoard,
  readMbf,
} from './board-file.ts';
import { isTableOfNumbers } from './board-lines.ts';
import { type MineFileProblem, readMineFile } from './mine-file.ts';
import { asRun, type ReadReplay } from './replays/as-run.ts';
import { isAvf, readAvf } from './replays/avf.ts';
import { isEvf, readEvf } from './replays/evf.ts';
import { decodeName } from './replays/names.ts';
import { Refusal, type ReplayProblem } from './replays/problem.ts';
import { findRawvf, type RawRecording, readRawvf } from './replays/rawvf.ts';
import { isRmv, readRmv } from './replays/rmv.ts';
import { readTathamId, type TathamProblem } from './tatham.ts';

export type FileProblem =
  BoardProblem | ReplayProblem | TathamProblem | MineFileProblem | { kind: 'clone-replay' } | { kind: 'unknown-file' };

/** A board, and for a replay the game on it. */
export interface ReadFile {
  board: GivenBoard;
  replay?: ReadReplay;
}

type Reading = Outcome<ReadFile, FileProblem>;

/** Clone's early replays are an MBF board with events after it, and no stray ending of an MBF file is this long. */
const LEAST_EVENT_BYTES = 40;
/** Bytes in hexadecimal, perhaps with `0x` and commas, or else run together. */
const HEX_LINE = /^(?:(?:0x)?[\da-f]{2}[\s,]*)+$/i;
/** Such as `MBF:`, before more bytes than a figure like `Mines: 10` has. */
const HEX_LABEL = /^[^:]{1,60}:\s*(?=(?:(?:0x)?[\da-f]{2}[\s,]{0,3}){6})/i;

function boardAlone(read: Outcome<GivenBoard, FileProblem>): Reading {
  const board = read.ok ? checked(read.value) : read;
  return board.ok ? accept({ board: board.value }) : board;
}

function readReplay(read: () => RawRecording): Reading {
  try {
    const recording = read();
    const board = checked(recording.board);
    if (!board.ok) return board;
    const replay = asRun(recording);
    // Without a move there is nothing to watch.
    return accept(replay.game.log ? { board: board.value, replay } : { board: board.value });
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.problem);
    throw error;
  }
}

function readHexadecimal(lines: readonly string[]): Reading | undefined {
  const pairs = lines
    .map((line) => line.replaceAll('`', '').replace(HEX_LABEL, ''))
    .flatMap((line) => (HEX_LINE.test(line) ? (line.replace(/0x/gi, '').match(/\w\w/g) ?? []) : []));
  const bytes = Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16));
  return beginsAsMbf(bytes) || bytes.length === mbfLength(bytes) ? boardAlone(readMbf(bytes)) : undefined;
}

function readText(text: string): Reading {
  const isTooLong = text.length > BYTE_LIMITS.text;
  // Only a replay may be long, so no other long text is worth taking apart.
  const lines = isTooLong && !/rawvf|board/i.test(text) ? [] : linesOf(text);
  const rawvf = findRawvf(lines);
  if (rawvf) return readReplay(() => readRawvf(rawvf));
  if (isTooLong) return refuse({ kind: 'too-long', most: BYTE_LIMITS.text });
  const named = readTathamId(lines.join('\n')) ?? readMineFile(lines);
  if (named) return boardAlone(named);
  // Rows of digits and the letter x can look like hexadecimal too, but hardly like a whole MBF file.
  const hexadecimal = text.includes('*') ? undefined : readHexadecimal(lines);
  if (hexadecimal?.ok) return hexadecimal;
  const rows: Reading = isTableOfNumbers(lines) ? refuse({ kind: 'no-board' }) : boardAlone(readBoard(text));
  return rows.ok ? rows : (hexadecimal ?? rows);
}

/** RAWVF keeps a player's name in the bytes of the replay that it was made from, which need not be UTF-8. */
function withPlayerDecoded(text: string, bytes: Uint8Array): string {
  if (!text.includes('\ufffd')) return text;
  const line = /^(Player:)(.*)$/im;
  const found = line.exec(new TextDecoder('latin1').decode(bytes));
  const name = found && bytes.subarray(found.index + found[1].length, found.index + found[0].length);
  return name ? text.replace(line, (_, field) => `${field} ${decodeName(name)}`) : text;
}

function readBinary(bytes: Uint8Array): Reading | undefined {
  if (isRmv(bytes)) return readReplay(() => readRmv(bytes));
  if (bytes[0] === 0x11 && bytes[1] === 0x4d && bytes.length !== mbfLength(bytes))
    return refuse({ kind: 'clone-replay' });
  if (beginsAsMbf(bytes) && bytes.length < mbfLength(bytes) + LEAST_EVENT_BYTES) return boardAlone(readMbf(bytes));
  const isEarlyClone = ['8,8', '16,16', '30,16'].includes(`${bytes[0]},${bytes[1]}`) && bytes[2] === 0;
  if (isEarlyClone && bytes.length >= mbfLength(bytes) + LEAST_EVENT_BYTES) return refuse({ kind: 'clone-replay' });
  if (isAvf(bytes)) return readReplay(() => readAvf(bytes));
  if (isEvf(bytes)) return readReplay(() => readEvf(bytes));
  return bytes.length === mbfLength(bytes) ? boardAlone(readMbf(bytes)) : undefined;
}

/** Reads every board and replay that the app takes, going by the content alone. */
export function readAnyFile(input: Uint8Array | string): Reading {
  if (input.length > BYTE_LIMITS.replay) return refuse({ kind: 'too-long', most: BYTE_LIMITS.replay });
  if (typeof input === 'string') return readText(input);
  const hasMark = input[0] + input[1] === 0xff + 0xfe;
  const isPlain = hasMark || input.every((byte) => byte >= 9);
  const binary = isPlain ? undefined : readBinary(input);
  if (binary) return binary;
  const text = decode(input);
  return text === undefined ? refuse({ kind: 'unknown-file' }) : readText(withPlayerDecoded(text, input));
}
