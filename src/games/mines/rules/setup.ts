import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../../core/bytes.ts';
import { type Board, countMines, type Size } from './geometry.ts';
import { specProblem } from './limits.ts';
import { STEP_KINDS } from './step-kinds.ts';

export const LOGICS = ['easy', 'any', 'tricky'] as const;
/** No-guess with one of the logics, laid by chance alone, or spelt out by a link or a file. */
const DEALINGS = [...LOGICS, 'classic', 'given'] as const;
export type Dealing = (typeof DEALINGS)[number];

/** The least and most mines of a surprise board, by its side. */
export const SURPRISES = new Map([
  [10, [10, 20]],
  [15, [30, 45]],
  [20, [60, 80]],
]);

const shapeSchema = v.strictObject({
  width: v.number(),
  height: v.number(),
  mineCount: v.number(),
  dealing: v.picklist(DEALINGS),
  surprise: v.optional(v.literal(true)),
  /** Absent until the first dig. */
  mines: v.optional(v.string()),
  /** The cell that the board was dealt from. */
  start: v.optional(v.number()),
  grade: v.optional(v.picklist(STEP_KINDS)),
});
export type Setup = v.InferOutput<typeof shapeSchema>;

/** One bit a cell, lowest first, in base 64. */
export function packMines({ mines }: Board): string {
  const bytes = new Uint8Array(Math.ceil(mines.length / 8));
  mines.forEach((mine, cell) => {
    bytes[cell >> 3] |= mine << (cell & 7);
  });
  return toBase64(bytes);
}

/** A board that is not dealt yet has no mines. */
export function boardOf({ width, height, mines = '' }: Setup): Board {
  const bytes = fromBase64(mines) ?? [];
  return {
    width,
    height,
    mines: new Uint8Array(width * height).map((_, cell) => (bytes[cell >> 3] >> (cell & 7)) & 1),
  };
}

export function givenSetup(board: Board): Setup {
  const { width, height } = board;
  return { width, height, mineCount: countMines(board), dealing: 'given', mines: packMines(board) };
}

export const surpriseRange = ({ width, height }: Size): number[] | undefined =>
  width === height ? SURPRISES.get(width) : undefined;

function isPlayable(setup: Setup): boolean {
  const { mineCount, dealing, surprise, mines, start, grade } = setup;
  const [least, most] = surpriseRange(setup) ?? [0, 0];
  if (specProblem(setup) || (surprise && (mineCount < least || mineCount > most))) return false;
  if (mines === undefined) return dealing !== 'given' && start === undefined && !grade;
  const board = boardOf(setup);
  if (packMines(board) !== mines || countMines(board) !== mineCount) return false;
  if (dealing === 'given') return start === undefined && !grade && !surprise;
  return board.mines[start ?? -1] === 0 && (dealing === 'classic') === !grade;
}

export const setupSchema = v.pipe(shapeSchema, v.check(isPlayable));

/** Such as `9x9/10/any`; a surprise board has `?` for its mines. */
export const levelKey = ({ width, height, mineCount, surprise, dealing }: Setup): string =>
  `${width}x${height}/${surprise ? '?' : mineCount}/${dealing}`;
