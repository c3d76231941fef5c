import { plural } from '../../../../platform/format.ts';
import { fields, problems } from './problems.ts';

export default {
  start: 'Start',
  settings: {
    flags: 'Flags',
    holdTime: 'Hold time, in seconds',
    mouseHold: 'Holding the left button flags',
    unsure: '“Unsure” mark after a flag',
    flagAround: 'Flag around a number',
    flagAroundNote: 'When it needs all its covered cells',
    board: 'Board',
    cellSize: 'Cell size',
    fit: 'Fit',
    dim: 'Dim numbers that have their flags',
  },
  kind: 'Kind of board',
  kinds: { square: 'Squares', hex: 'Hexagons', shapes: 'Shapes' },
  aboutHexagons: 'A hexagon touches six others. The rules are the same.',
  noGuess: 'No guessing',
  noGuessNote: 'Classic boards keep their own records',
  logic: 'Logic',
  logics: { easy: 'Easy', any: 'Any', tricky: 'Tricky' },
  fields,
  howToPlay: {
    goal: 'Open every cell that has no mine. A number tells how many mines touch it.',
    touch: [
      'Tap to dig. Hold a cell to flag it, and again to change the mark. With Flag on, a tap flags and a hold digs.',
      'Tap a number that has all its flags to dig the rest around it.',
      'On small cells, a loupe shows where your finger is. Slide to correct your aim, then let go.',
    ],
    mouse: [
      'Click to dig. Right-click a cell to flag it, and again to change the mark.',
      'Click a number that has all its flags to dig the rest around it: with the left button, the middle one, or both left and right.',
      'Move a large board with the wheel, or drag it with the middle button or with Shift.',
    ],
    hint: 'Stuck? Hint lights the numbers to look at; ask again for the cell and the reason.',
    keys: 'Keyboard: arrows move, Space digs, F flags, + and − zoom.',
  },
  files: {
    import: 'Open a board or a replay',
    kinds: 'Replays from Arbiter, Viennasweeper and Metasweeper, RAWVF, MBF, JSMinesweeper’s .mine and Tatham’s IDs.',
    rawvf: 'Save the game as RAWVF',
    noRawvf: 'RAWVF cannot hold hexagons or holes, so this game cannot be saved for other programs.',
    choose: 'Choose a file',
    paste: 'Or paste rows: * is a mine, . is safe',
    export: 'Export this board',
    spoils: 'An export shows the mines, so this game will set no record.',
    mbf: 'Save as MBF',
    noMbf: 'MBF cannot hold hexagons or holes, so this board is saved as text only.',
    mbfLosesStart: 'MBF cannot hold the cell to start from. Text keeps it.',
    text: 'Save as text',
    copy: 'Copy as text',
  },
  emptyLink: 'This link names no board. It needs rows, a shape, or width, height and mines.',
  unknownShape: (typed: string, names: string): string => `There is no shape “${typed}”. The shapes are: ${names}.`,
  fixedByShape: (shape: string, parameter: string): string =>
    `“${parameter}” does not fit the shape “${shape}”, which has its own grid and size.`,
  notWhole: (field: string, typed: string): string =>
    `${field} must be a positive whole number, ${typed ? `not “${typed}”` : 'but is missing'}.`,
  badSize: (most: number): string => `Width and height must be from 1 to ${most}, with at least two cells in all.`,
  badMineCount: (size: string, most: number): string =>
    `A ${size} board takes from 1 to ${plural(most, { one: '# mine', other: '# mines' })}.`,
  unopened: (cause: string): string => `This board cannot be opened: ${cause}.`,
  unreadable: 'the file could not be read',
  problems,
};
