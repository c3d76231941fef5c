// A position as it comes in a message: under a title, in a code fence or as Tatham's ID, and perhaps with its solution.
import { decodeText } from '../../../core/bytes.ts';
import { BYTE_LIMITS } from '../../../core/limits.ts';
import { unescapeId } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { isBinary, plainText } from '../../../core/typed-text.ts';
import { type Board, isSolved } from '../rules/geometry.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { type PositionProblem, readPosition } from './notation.ts';
import type { SolutionProblem } from './solution.ts';
import { findErrorCell, findMissingTiles, type TableProblem } from './table.ts';
import { findSolution, MOVES } from './typed-moves.ts';
import { withoutNumbering, withPlainTiles } from './typed-tiles.ts';

export type MessageProblem =
  | PositionProblem
  | SolutionProblem
  | TableProblem
  | { kind: 'several-positions' }
  | { kind: 'seed-only' }
  | { kind: 'not-text' };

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
const LABEL = /^(?:(?=[^:]*\p{L})[^:]{1,60}:|[[(]\d{1,5}[\])](?! ?[[(]))\s*/u;
/** Where moves follow the tiles on one line. */
const BEFORE_MOVES = /(?=[UDLR])(?<=^[\d_\s,;/|[\](){}]{11,600}[\s,;])/;
/** What may be a whole position among the words of a line, with the sign that parts it from what follows. */
const RUN_OF_TILES = /(\d{1,3}x\d{1,3}:)?([\d_](?:[\d_ ,/]|\bx\b){9,600}[\d_])[ ,.:;=>–—-]{0,9}/g;

/** Most of its words are numbers, so a stray letter in it is a fault to be told, and does not make it a title. */
function isRow(line: string): boolean {
  const words = line.split(/[\s,;|"'/[\](){}]+/).filter(Boolean);
  const numbers = words.filter((word) => /^(-?\d+|_{1,2})$/.test(word)).length;
  return numbers >= 2 && numbers > words.length / 2;
}

/** A word or a year is no slip among tiles: `Week 12 2027`, `31/01/2027`. */
const mayBeTitle = (line: string): boolean => /\p{L}{2}|\d{4}/u.test(line);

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
  const rows = lines.slice(first, end);
  const [asTyped, unnumbered] = [rows, withoutNumbering(rows)].map((form) => readPosition(form.join('\n')));
  const board = asTyped.ok || !unnumbered.ok ? asTyped : unnumbered;
  return { board, before: lines.slice(0, first), after: lines.slice(end) };
}

const readId = ([, width, height, tiles]: readonly string[]): Outcome<Board, PositionProblem> =>
  readPosition(tiles, { width: Number(width), height: Number(height) });

/** The position, and the lines around it. */
function findPosition(lines: string[], text: string): Found | undefined {
  const idLine = lines.findIndex((line) => TATHAM_ID.test(line));
  if (idLine >= 0) {
    const board = readId(TATHAM_ID.exec(lines[idLine]) as string[]);
    return { board, before: lines.slice(0, idLine), after: lines.slice(idLine + 1) };
  }
  if (TATHAM_SEED.test(text)) return { board: refuse({ kind: 'seed-only' }), before: [], after: [] };
  const found = findRows(lines, isRow);
  if (found?.board.ok) return found;
  const untitled = findRows(lines, (line) => isRow(line) && !mayBeTitle(line));
  return untitled?.board.ok ? untitled : found;
}

/** Whether the lines hold more than one position that is still to be solved, so that either may be the one meant. */
function hasSeveralPositions(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => isRow(line) || TATHAM_ID.test(line)).slice(0, 3 * MAX_SIDE);
  const found = new Set<string>();
  for (let first = 0; first < rows.length; first++) {
    const id = TATHAM_ID.exec(rows[first]);
    const heights = [...rows.slice(first, first + MAX_SIDE).keys()];
    const boards = id
      ? [readId(id)]
      : heights.map((more) => readPosition(rows.slice(first, first + more + 1).join('\n')));
    const more = boards.findLastIndex(({ ok }) => ok);
    const board = boards[more];
    if (!board?.ok) continue;
    if (!isSolved(board.value.tiles)) found.add(board.value.tiles.join());
    first += more;
  }
  return found.size > 1;
}

export function readMessage(input: Uint8Array | string): Outcome<Message, MessageProblem> {
  if (input.length > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  const typed = typeof input === 'string' ? input : decodeText(input);
  const plain = plainText(typed);
  const text = unescapeId(withPlainTiles(plain));
  const whole = readPosition(text);
  const lines = whole.ok ? [] : linesOf(closeUpId(text));
  if (hasSeveralPositions(lines)) return refuse({ kind: 'several-positions' });
  const { board, before = [], after = [] } = (whole.ok ? undefined : findPosition(lines, text)) ?? { board: whole };
  if (!board.ok && typeof input !== 'string' && isBinary(typed)) return refuse({ kind: 'not-text' });
  const isBoard = board.ok || board.problem.kind === 'unsolvable';
  const inTable = findErrorCell(plain) ?? (isBoard ? undefined : findMissingTiles(plain));
  if (inTable) return refuse(inTable);
  if (!board.ok) return board;
  const solution = findSolution(after, board.value);
  if (solution && !solution.ok) return solution;
  // What stands above a position may be a title, unless it solves it.
  const pushes = solution ?? findSolution(before, board.value);
  return accept(pushes?.ok ? { board: board.value, pushes: pushes.value } : { board: board.value });
}
