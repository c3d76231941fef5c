// A position as it comes in a message: under a title, in a code fence or as Tatham's ID, and perhaps with its solution.
import { decodeText } from '../../../core/bytes.ts';
import { BYTE_LIMITS } from '../../../core/limits.ts';
import { unescapeId } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Board } from '../rules/geometry.ts';
import { type PositionProblem, readPosition } from './notation.ts';
import { readSolution, type SolutionProblem } from './solution.ts';

export type MessageProblem = PositionProblem | SolutionProblem | { kind: 'seed-only' } | { kind: 'not-text' };

export interface Message {
  board: Board;
  /** Each is one letter for each tile that it moves. Together they solve the board. */
  pushes?: string[];
}

/** `5x3:13,5,14,…`, from Fifteen in Simon Tatham's Portable Puzzle Collection. */
const TATHAM_ID = /\b(\d{1,3})x(\d{1,3}):(\d+(?:,\d+){4,})/;
const SPACED_ID = /\b(\d{1,3})x(\d{1,3})\s*:\s*(\d{1,3}(?:\s*,\s*\d{1,3}){4,120})/g;
const TATHAM_SEED = /\b\d{1,3}x\d{1,3}#\d/;
const FENCE = /`{3,}[a-z]*|`|\|\||\*\*/g;
/** Such as `Scramble:`, `Solution (52):`, or the `[52]` that counts a solution's moves. */
const LABEL = /^(?:(?=[^:]*\p{L})[^:]{1,60}:|[[(]\d{1,5}[\])])\s*/u;
/** Where moves follow the tiles on one line. */
const BEFORE_MOVES = /(?=[UDLR])(?<=^[\d\s,;/|[\](){}]{11,600}[\s,;])/;
/** What may be a whole position among the words of a line, with the sign that parts it from what follows. */
const RUN_OF_TILES = /(\d{1,3}x\d{1,3}:)?(\d[\d ,/]{9,600}\d)[ ,.:;=>–—-]{0,9}/g;
const MOVES = /^[UDLR][UDLR\d\s,]*\.?$/i;

/** Most of its words are numbers, so a stray letter in it is a fault to be told, and does not make it a title. */
function isRow(line: string): boolean {
  const words = line.split(/[\s,;|"'/[\](){}]+/).filter(Boolean);
  const numbers = words.filter((word) => /^-?\d+$/.test(word)).length;
  return numbers >= 2 && numbers > words.length / 2;
}

/** A word or a year is no slip among tiles: `Week 12 2027`, `31/01/2027`. */
const mayBeTitle = (line: string): boolean => /\p{L}{2}|\d{4}/u.test(line);

/** Moves with a slip of the finger in them are still meant as moves. A word such as `Dull` is not. */
function isMeantAsMoves(line: string): boolean {
  if (/^\p{Lu}\p{Ll}{3,}\.?$/u.test(line)) return false;
  if (MOVES.test(line) || /^(?:[UDLR]\d?\s?){3}/.test(line)) return true;
  const strange = line.replace(/[UDLR\d]/g, '');
  return /^[A-Z]+\d*[A-Z][A-Z\d]*$/.test(line.slice(0, 600)) && 3 * strange.length <= line.length;
}

/** An ID that was typed with spaces, or broken across lines, where it has all its tiles. */
const closeUpId = (text: string): string =>
  text.replace(SPACED_ID, (id, width, height, tiles) =>
    tiles.split(',').length === width * height ? id.replace(/\s/g, '') : id,
  );

/** Gives a whole position a line of its own. What stands by a further `/` may be a row with a slip in it. */
function setApart(line: string): string[] {
  for (const { 0: run, 1: size = '', 2: tiles, index } of line.matchAll(RUN_OF_TILES)) {
    if (!size && !readPosition(tiles).ok) continue;
    const [before, after] = [line.slice(0, index), line.slice(index + run.length)];
    return /\/\s*$/.test(before) || /^\S*\s?\//.test(after) ? [line] : [before, size + tiles, after];
  }
  return [line];
}

function linesOf(text: string): string[] {
  return text
    .split(/[\n\r\u2028]/)
    .map((line) => line.replace(FENCE, ' ').replace(/^[\s>]+/, ''))
    .flatMap(setApart)
    .flatMap((line) => (TATHAM_ID.test(line) ? line : line.replace(LABEL, '').split(BEFORE_MOVES)))
    .map((line) => line.trim());
}

interface Found {
  board: Outcome<Board, MessageProblem>;
  before: string[];
  after: string[];
}

function findRows(lines: string[], isTiles: (line: string) => boolean): Found | undefined {
  const first = lines.findIndex(isTiles);
  if (first < 0) return undefined;
  const movesLine = lines.findIndex((line, index) => index > first && MOVES.test(line));
  const end = lines.findLastIndex((line, index) => (movesLine < 0 || index < movesLine) && isTiles(line)) + 1;
  const board = readPosition(lines.slice(first, end).join('\n'));
  return { board, before: lines.slice(0, first), after: lines.slice(end) };
}

/** The position, and the lines around it. */
function findPosition(text: string): Found | undefined {
  const lines = linesOf(closeUpId(text));
  const idLine = lines.findIndex((line) => TATHAM_ID.test(line));
  if (idLine >= 0) {
    const [, width, height, tiles] = TATHAM_ID.exec(lines[idLine]) as string[];
    const board = readPosition(tiles, { width: Number(width), height: Number(height) });
    return { board, before: lines.slice(0, idLine), after: lines.slice(idLine + 1) };
  }
  if (TATHAM_SEED.test(text)) return { board: refuse({ kind: 'seed-only' }), before: [], after: [] };
  const found = findRows(lines, isRow);
  if (found?.board.ok) return found;
  const untitled = findRows(lines, (line) => isRow(line) && !mayBeTitle(line));
  return untitled?.board.ok ? untitled : found;
}

/** Undefined where these lines have no moves. */
function findSolution(lines: string[], board: Board): Outcome<string[], SolutionProblem> | undefined {
  const moves = lines.map((line) => line.replace(/[([].*|\.$/, '').trim()).filter(isMeantAsMoves);
  return moves.length > 0 ? readSolution(moves.join(''), board) : undefined;
}

const isBinary = (text: string): boolean => /[^\P{Cc}\s]/u.test(text);

export function readMessage(input: Uint8Array | string): Outcome<Message, MessageProblem> {
  if (input.length > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  // The zeros are those of UTF-16 that lacks its byte order mark.
  const visible = (typeof input === 'string' ? input : decodeText(input))
    .normalize('NFKC')
    .replaceAll('\0', '')
    .replace(/[\u200b-\u200f\ufeff]/g, '');
  const text = unescapeId(visible);
  const whole = readPosition(text);
  const { board, before = [], after = [] } = (whole.ok ? undefined : findPosition(text)) ?? { board: whole };
  if (!board.ok) return typeof input !== 'string' && isBinary(text) ? refuse({ kind: 'not-text' }) : board;
  const solution = findSolution(after, board.value);
  if (solution && !solution.ok) return solution;
  // What stands above a position may be a title, unless it solves it.
  const pushes = solution ?? findSolution(before, board.value);
  return accept(pushes?.ok ? { board: board.value, pushes: pushes.value } : { board: board.value });
}
