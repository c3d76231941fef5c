import { BYTE_LIMITS } from '../../../core/limits.ts';
import { quoted } from '../../../core/link-text.ts';
import { type Outcome, refuse } from '../../../core/outcome.ts';
import { type Board, heightOf, type Shape, shapeOf } from '../rules/geometry.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import { type BoardProblem, checkBoard, squareSideOf } from '../rules/setup.ts';

/** Why a position was refused. Rows count from 1, and `text` is the player's own, cut short. */
export type PositionProblem =
  | BoardProblem
  | { kind: 'empty' }
  | { kind: 'too-large'; count: number }
  | { kind: 'wrong-count'; count: number }
  | { kind: 'too-long' }
  | { kind: 'not-a-number'; text: string }
  | { kind: 'ragged-rows'; row: number; length: number; expected: number }
  | { kind: 'wrong-side'; name: keyof Shape; side: number; count: number };

/** What people write for the gap in the place of 0. */
export const GAP_SIGN = /^([_.*#?·–—-]{1,2}|x{1,2}|o|blank|gap|empty)$/i;

export const QUOTED_LENGTH = 20;
const ROW_BREAK = /[/\n\r\u2028\])}]/;
const TILE_BREAK = /[\s,;|"'[({]+/;

/** The length that most rows have, so that the first row can be the odd one. */
function usualLength(rows: readonly string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/** A sign is the gap only where no 0 is, and no second sign. */
function withZeroForGap(words: string[]): string[] {
  const gaps = words.filter((word) => GAP_SIGN.test(word) || /^-?0+$/.test(word));
  return gaps.length === 1 && words.length > 1 ? words.map((word) => (word === gaps[0] ? '0' : word)) : words;
}

/**
 * Reads `1 2 3/4 5 6/7 0 8`, with any usual separators and brackets. Its rows give its shape. One flat list is a square,
 * unless a side is `given`.
 */
export function readPosition(text: string, given: Partial<Shape> = {}): Outcome<Board, PositionProblem> {
  if (text.length > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  // NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
  const plain = text.normalize('NFKC').replace(/^\s*tiles=/, '');
  const rows = plain
    .split(ROW_BREAK)
    .map((row) => row.split(TILE_BREAK).filter(Boolean))
    .filter((row) => row.length > 0);
  const words = withZeroForGap(rows.flat());
  const stranger = words.find((word) => !/^-?\d+$/.test(word));
  if (stranger !== undefined) return refuse({ kind: 'not-a-number', text: quoted(stranger, QUOTED_LENGTH) });
  const count = words.length;
  if (count === 0) return refuse({ kind: 'empty' });
  const expected = usualLength(rows);
  const ragged = rows.findIndex(({ length }) => length !== expected);
  if (ragged >= 0) return refuse({ kind: 'ragged-rows', row: ragged + 1, length: rows[ragged].length, expected });
  if (count > MAX_SIDE ** 2) return refuse({ kind: 'too-large', count });

  const isFlat = rows.length === 1 || expected === 1;
  const width = isFlat ? (given.width ?? (given.height ? count / given.height : squareSideOf(count))) : expected;
  if (!width) return refuse({ kind: 'wrong-count', count });
  // Adding 0 turns "-0" into the gap's plain 0.
  const board = { width, tiles: words.map((word) => Number(word) + 0) };
  for (const name of ['width', 'height'] as const) {
    const side = given[name];
    if (side && (count % side > 0 || side !== shapeOf(board)[name]))
      return refuse({ kind: 'wrong-side', name, side, count });
  }
  return checkBoard(board);
}

export function writePosition(board: Board): string {
  const { width, tiles } = board;
  const rows = Array.from({ length: heightOf(board) }, (_, row) => tiles.slice(row * width, (row + 1) * width));
  return rows.map((row) => row.join(' ')).join('/');
}

/** `URDLLURR` as `URDL2UR2`. */
export const writeMoves = (moves: string): string =>
  moves.replace(/(.)\1+/g, (run: string, move: string) => move + run.length);
