import * as v from 'valibot';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { type Board, isSolvable, isSolved, type Shape, shapeOf, type Tiles } from './geometry.ts';
import { FEWEST_CELLS, MAX_SIDE, MIN_SIDE } from './limits.ts';

export const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
export const SQUARE_SIDES = SIDES.filter((side) => side * side >= FEWEST_CELLS);

export const isPlayable = ({ width, height }: Shape): boolean =>
  SIDES.includes(width) && SIDES.includes(height) && width * height >= FEWEST_CELLS;

/** The side of the square that has so many cells, where that can be played. */
export const squareSideOf = (cells: number): number | undefined => SQUARE_SIDES.find((side) => side * side === cells);

/** A built-in picture's name, `plain`, or `photo:` and a photo's id. One that is not known shows the theme's. */
export const pictureSchema = v.pipe(v.string(), v.regex(/^(photo:)?[\w-]{1,64}$/));

/** A board as it is stored. A square one never has a width, so that each board has one form. */
export interface StoredBoard {
  tiles: Tiles;
  width?: number;
}

/** What a stage may ask in place of simply the whole picture: one or the other. */
export interface Terms {
  /** It is won once the tiles from 1 to this one are home. They lie above the last two rows. */
  goal?: number;
  /** It is lost once so many tiles have been moved. */
  limit?: number;
}

export interface Setup extends StoredBoard, Terms {
  /** Without one, whatever the player has chosen. */
  picture?: string;
  /** Whether the tiles' numbers come on by themselves, or cannot be turned on. */
  numbers?: boolean;
}

export const boardOf = ({ tiles, width = squareSideOf(tiles.length) }: StoredBoard): Board => ({
  width: width as number,
  tiles,
});

export const storedBoard = ({ width, tiles }: Board): StoredBoard =>
  tiles.length === width * width ? { tiles } : { tiles, width };

export const levelOf = ({ width, height }: Shape): string => `${width}x${height}`;

export type BoardProblem =
  | ({ kind: 'bad-shape' } & Shape)
  | { kind: 'out-of-range'; text: string; highest: number }
  | { kind: 'repeated-tile'; tile: number; missing: number }
  | { kind: 'unsolvable' };

/** Accepts a solvable position of a shape that can be played. */
export function checkBoard(board: Board): Outcome<Board, BoardProblem> {
  if (!isPlayable(shapeOf(board))) return refuse({ kind: 'bad-shape', ...shapeOf(board) });
  const { tiles } = board;
  const count = tiles.length;
  const stray = tiles.findIndex((tile) => !Number.isInteger(tile) || tile < 0 || tile >= count);
  if (stray >= 0) return refuse({ kind: 'out-of-range', text: String(tiles[stray]), highest: count - 1 });
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeated !== undefined) {
    return refuse({ kind: 'repeated-tile', tile: repeated, missing: tiles.findIndex((_, n) => !tiles.includes(n)) });
  }
  return isSolvable(board) ? accept(board) : refuse({ kind: 'unsolvable' });
}

export const isAtGoal = ({ tiles, goal }: StoredBoard & Terms): boolean =>
  goal ? tiles.slice(0, goal).every((tile, cell) => tile === cell + 1) : isSolved(tiles);

function isPuzzle(setup: Setup): boolean {
  const board = boardOf(setup);
  const { goal, limit } = setup;
  if (goal && (limit || goal > board.tiles.length - 2 * board.width)) return false;
  return checkBoard(board).ok && !isAtGoal(setup) && storedBoard(board).width === setup.width;
}

const optionalCount = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));

export const setupSchema = v.pipe(
  v.strictObject({
    tiles: v.array(v.number()),
    width: v.optional(v.number()),
    picture: v.optional(pictureSchema),
    numbers: v.optional(v.boolean()),
    goal: optionalCount,
    limit: optionalCount,
  }),
  v.check((setup) => isPuzzle(setup)),
);
