import { BYTE_LIMITS } from '../../../core/limits.ts';
import { type Outcome, refuse } from '../../../core/outcome.ts';
import { sizeOf, type Tiles } from '../rules/geometry.ts';
import { checkTiles, type TilesProblem } from '../rules/setup.ts';

/** Why a position was refused. Rows count from 1, and `text` is the player's own, cut short. */
export type PositionProblem =
  | TilesProblem
  | { kind: 'too-long' }
  | { kind: 'not-a-number'; text: string }
  | { kind: 'ragged-rows'; row: number; length: number; expected: number }
  | { kind: 'not-square'; rows: number; columns: number };

const QUOTED_LENGTH = 20;
const ROW_BREAK = /[/\n\r\u2028\])}]/;
const TILE_BREAK = /[\s,;|"'[({]+/;

/** Reads `1 2 3/4 5 6/7 0 8`, with any usual separators and brackets, in rows or as one flat list. */
export function readPosition(text: string): Outcome<Tiles, PositionProblem> {
  if (text.length > BYTE_LIMITS.text) return refuse({ kind: 'too-long' });
  // NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
  const plain = text.normalize('NFKC').replace(/^\s*tiles=/, '');
  const rows = plain
    .split(ROW_BREAK)
    .map((row) => row.split(TILE_BREAK).filter(Boolean))
    .filter((row) => row.length > 0);
  const words = rows.flat();
  const stranger = words.find((word) => !/^-?\d+$/.test(word));
  if (stranger !== undefined) return refuse({ kind: 'not-a-number', text: stranger.slice(0, QUOTED_LENGTH) });
  const columns = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0) {
    // In a square board the rows' count tells their length, so the first row can be the odd one.
    const expected = rows.some((row) => row.length === rows.length) ? rows.length : columns;
    const row = rows.findIndex(({ length }) => length !== expected);
    return refuse({ kind: 'ragged-rows', row: row + 1, length: rows[row].length, expected });
  }
  if (rows.length > 1 && columns > 1 && rows.length !== columns) {
    return refuse({ kind: 'not-square', rows: rows.length, columns });
  }
  // Adding 0 turns "-0" into the gap's plain 0.
  return checkTiles(words.map((word) => Number(word) + 0));
}

export function writePosition(tiles: Tiles): string {
  const size = sizeOf(tiles);
  return Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size).join(' ')).join('/');
}

/** `URDLLURR` as `URDL2UR2`. */
export const writeMoves = (moves: string): string =>
  moves.replace(/(.)\1+/g, (run: string, move: string) => move + run.length);
