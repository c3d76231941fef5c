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
  'not-square': ({ rows, columns }) => `The board is ${columns}×${rows}, but must be square.`,
  'wrong-count': ({ count }) => `Wrong count of tiles (${count}): with the gap, it must be 9, 16, 25 … 100.`,
  'out-of-range': ({ text, highest }) => `There is no tile ${text}: the numbers run from 0 to ${highest}.`,
  'repeated-tile': ({ tile, missing }) => `Tile ${tile} is repeated, and ${missing} is missing.`,
  unsolvable: () => 'This position is unsolvable: two tiles would have to be swapped.',
};

export default {
  howToPlay: [
    'Put the picture together, with the gap at the bottom right.',
    'Tap or drag a tile in line with the gap. The tiles between go with it.',
    'Hold the small picture to see the whole.',
    'Arrow keys slide a tile. With Shift they move a cursor, and Enter pushes its tile.',
  ],
  levels: ['Easy', 'Medium', 'Hard'],
  more: 'Sizes and pictures',
  start: 'Start',
  shuffling: 'Shuffling',
  board: 'Sliding puzzle',
  gap: 'Gap',
  ways: { U: 'up', D: 'down', L: 'left', R: 'right' },
  slid: (tile: number, way: string): string => `Tile ${tile} ${way}.`,
  pushed: (count: number, way: string): string => `${plural(count, { other: '# tiles' })} ${way}.`,
  gapAt: (row: number, column: number): string => `Gap in row ${row}, column ${column}.`,
  stuck: 'No tile can move that way.',
  alwaysNumbers: 'Always show numbers',
  hover: 'Hover control',
  hoverNote: 'Tiles slide as the mouse passes over them.',

  thinking: 'Thinking',
  solverFailed: 'The solver did not load. Try again.',
  hint: (tile: number, way: string): string => `Slide tile ${tile} ${way}.`,
  toGo: (count: number, isProven: boolean): string =>
    `${moves(count)} to go (${isProven ? 'proven shortest' : 'best found'}).`,
  solveForMe: 'Solve it for me',
  stop: 'Stop',
  copySolution: 'Copy the solution',
  copyPosition: 'Copy the position',
  pastePosition: 'Paste a position',
  pasteHelp: 'The tiles row by row, with 0 for the gap.',
  ledAway: (tile: number, count: number): string =>
    `Tile ${tile} led away from the goal${count > 1 ? ` (${moves(count)} in a row)` : ''}.`,
  better: (tile: number, way: string): string => `Better: tile ${tile} ${way}.`,
  pushedTooFar: (tile: number): string => `Better: stop the push before tile ${tile}.`,

  moves: 'Moves',
  shortest: 'Shortest',
  bestFound: 'Best found',
  movesASecond: 'Moves/s',

  picture: 'Picture',
  numbers: 'Numbers',
  peek: 'Hold to see the whole picture',
  plain: 'Plain numbers',
  pictures: {
    forest: 'Autumn forest',
    harbour: 'Harbour',
    balloons: 'Balloons',
    reef: 'Coral reef',
    garden: 'Koi pond',
    christmas: 'Christmas',
  },
  addPhoto: 'Your photo',
  camera: 'Camera',
  remove: 'Remove',
  removeTitle: 'Remove this photo?',
  cropTitle: 'Choose a square',
  cropHelp: 'Drag or use the arrow keys. The photo stays on this device.',
  zoom: 'Zoom',
  usePhoto: 'Use this photo',
  photo: {
    refused: (name: string, cause: string): string => `“${name}” was not opened. ${cause}`,
    tooLarge: 'It is larger than 64 MB.',
    unreadable: 'It could not be read.',
    empty: 'It is empty.',
    heic: 'This browser cannot read HEIC. Export it as JPEG, or take a screenshot of it.',
    damaged: 'The image is damaged, or too large for this browser to decode.',
    scrambled:
      'This browser scrambles the pictures that a page reads, to prevent tracking. Allow canvas data for this site, and try again.',
    foreign: 'It is not an image that this browser can read. Try JPEG, PNG or WebP.',
  },

  problems,
  solvedAlready: 'This position is solved already.',
  badSize: (size: string): string => `“${size}” is not a size. It must be a whole number from 3 to 10.`,
  badLink: 'This link has neither “size” nor “tiles”.',
};
