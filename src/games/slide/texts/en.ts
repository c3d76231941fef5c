import { plural } from '../../../platform/format.ts';
import type { PositionProblem } from '../formats/notation.ts';

type Problems = { [Problem in PositionProblem as Problem['kind']]: (problem: Problem) => string };

const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });

const problems: Problems = {
  empty: () => 'The position is empty.',
  'too-long': () => 'The position is longer than 1 MB.',
  'too-large': ({ count }) => `Too many tiles (${count}): the largest board is 10×10.`,
  'not-a-number': ({ text }) => `“${text}” is not a tile’s number.`,
  'ragged-rows': ({ row, length, expected }) => `Row ${row} has the wrong count of tiles: ${length}, not ${expected}.`,
  'bad-shape': ({ width, height }) =>
    `The board is ${width}×${height}, but each side must be from 2 to 10, with at least 6 cells.`,
  'wrong-side': ({ name, side, count }) => `The tiles (${count}) do not make a board with ${name}=${side}.`,
  'wrong-count': ({ count }) =>
    `Wrong count of tiles (${count}): with the gap, a square has 9, 16, 25 … 100. Another shape needs its rows or its width.`,
  'out-of-range': ({ text, highest }) => `There is no tile ${text}: the numbers run from 0 to ${highest}.`,
  'repeated-tile': ({ tile, missing }) => `Tile ${tile} is repeated, and ${missing} is missing.`,
  unsolvable: () => 'This position is unsolvable: two tiles would have to be swapped.',
};

export default {
  levels: ['Easy', 'Medium', 'Hard'],
  more: 'More sizes',
  shuffling: 'Shuffling',
  board: 'Sliding puzzle',
  gap: 'Gap',
  ways: { U: 'up', D: 'down', L: 'left', R: 'right' },
  slid: (tile: number, way: string): string => `Tile ${tile} ${way}.`,
  pushed: (count: number, way: string): string => `${plural(count, { other: '# tiles' })} ${way}.`,
  gapAt: (row: number, column: number): string => `Gap in row ${row}, column ${column}.`,
  keysHelp: 'Arrow keys slide a tile. With Shift they move a cursor, and Enter pushes its tile.',
  stuck: 'No tile can move that way.',

  thinking: 'Thinking',
  solverFailed: 'The solver did not load. Try again.',
  hint: (tile: number, way: string): string => `Slide tile ${tile} ${way}.`,
  toGo: (count: number, isProven: boolean): string =>
    `${moves(count)} to go (${isProven ? 'proven shortest' : 'best found'}).`,
  overLimit: 'That is more than you have left, so undo some.',
  solveForMe: 'Solve it for me',
  stop: 'Stop',

  moves: 'Moves',

  picture: 'Picture',
  numbers: 'Numbers',
  peek: 'Hold to see the whole picture',

  problems,
  solvedAlready: 'This position is solved already.',
  badSize: (size: string): string => `“${size}” is not a size. It must be a whole number from 3 to 10.`,
  badSide: (name: string, typed: string): string =>
    `“${typed}” is not a ${name}. It must be a whole number from 2 to 10.`,
  missingSide: (name: string): string => `This link lacks “${name}”.`,
  badLink: 'This link has neither “size”, “width” nor “tiles”.',
  byMethod: 'Step by step',
};
