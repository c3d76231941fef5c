// A position as it comes in a message: under a title, in a code fence or as Tatham's ID, and perhaps with its solution.
import { decodeText } from '../../../core/bytes.ts';
import { BYTE_LIMITS } from '../../../core/limits.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Board } from '../rules/geometry.ts';
import { type PositionProblem, readPosition } from './notation.ts';
import { readSolution, type SolutionProblem } from './solution.ts';

export type MessageProblem = PositionProblem | SolutionProblem | { kind: 'seed-only' };

export interface Message {
  board: Board;
  /** Each is one letter for each tile that it moves. Together they solve the board. */
  pushes?: string[];
}

/** `5x3:13,5,14,…`, from Fifteen in Simon Tatham's Portable Puzzle Collection. */
const TATHAM_ID = /\b(\d{1,3})x(\d{1,3}):(\d+(?:,\d+){4,})/;
const TATHAM_SEED = /\b\d{1,3}x\d{1,3}#\d/;
const FENCE = /`{3,}[a-z]*|`|\|\||\*\*/g;
/** Such as `Scramble:` or `Solution (52):`. */
const LABEL = /^(?=[^:]*\p{L})[^:]{1,60}:\s*/u;
/** Where moves follow the tiles on one line. */
const BEFORE_MOVES = /(?=[UDLR])(?<=^[\d\s,;/|[\](){}]{11,600}[\s,;])/;
const MOVES = /^[UDLR][UDLR\d\s,]*\.?$/i;
/** Moves with a slip of the finger in them are still meant as moves. */
const MEANT_AS_MOVES = /^(?:[UDLR]\d?\s?){3}/;

/** Most of its words are numbers, so a stray letter in it is a fault to be told, and does not make it a title. */
function isRow(line: string): boolean {
  const words = line.split(/[\s,;|"'/[\](){}]+/).filter(Boolean);
  const numbers = words.filter((word) => /^-?\d+$/.test(word)).length;
  return numbers >= 2 && numbers > words.length / 2;
}

function linesOf(text: string): string[] {
  return text
    .split(/[\n\r\u2028]/)
    .map((line) =>
      line
        .replace(FENCE, ' ')
        .replace(/^[\s>]+/, '')
        .trimEnd(),
    )
    .flatMap((line) => (TATHAM_ID.test(line) ? line : line.replace(LABEL, '').split(BEFORE_MOVES)));
}

/** The position, and the lines after it. */
function findPosition(text: string): [Outcome<Board, MessageProblem>, string[]] {
  const lines = linesOf(text);
  const idLine = lines.findIndex((line) => TATHAM_ID.test(line));
  if (idLine >= 0) {
    const [, width, height, tiles] = TATHAM_ID.exec(lines[idLine]) as string[];
    return [readPosition(tiles, { width: Number(width), height: Number(height) }), lines.slice(idLine + 1)];
  }
  if (TATHAM_SEED.test(text)) return [refuse({ kind: 'seed-only' }), []];
  const first = lines.findIndex(isRow);
  if (first < 0) return [readPosition(text), []];
  const movesLine = lines.findIndex((line, index) => index > first && MOVES.test(line));
  const end = lines.findLastIndex((line, index) => (movesLine < 0 || index < movesLine) && isRow(line)) + 1;
  return [readPosition(lines.slice(first, end).join('\n')), lines.slice(end)];
}

export function readMessage(input: Uint8Array | string): Outcome<Message, MessageProblem> {
  if (input.length > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  // The zeros are those of UTF-16 that lacks its byte order mark.
  const text = (typeof input === 'string' ? input : decodeText(input))
    .normalize('NFKC')
    .replaceAll('\0', '')
    .replace(/[\u200b-\u200f\ufeff]/g, '')
    .replace(/%(3a|2c|23)/gi, decodeURIComponent);
  const whole = readPosition(text);
  if (whole.ok) return accept({ board: whole.value });
  const [board, after] = findPosition(text);
  if (!board.ok) return board;
  const moves = after.filter((line) => MOVES.test(line) || MEANT_AS_MOVES.test(line));
  if (moves.length === 0) return accept({ board: board.value });
  const pushes = readSolution(moves.map((line) => line.replace(/[([].*|\.$/, '')).join(''), board.value);
  return pushes.ok ? accept({ board: board.value, pushes: pushes.value }) : pushes;
}
