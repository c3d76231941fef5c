import { plural } from '../../../../platform/format.ts';

const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });

export default {
  howToPlay: [
    'Put the picture together, with the gap at the bottom right.',
    'Tap or drag a tile in line with the gap. The tiles between go with it.',
    'Hold the small picture to see the whole.',
  ],
  letterKeysHelp: 'WASD and IJKL slide tiles too.',
  spaceHelp: 'Space shuffles a new board.',

  otherShape: 'Other shape',
  sides: { width: 'Width', height: 'Height' },

  boardSize: 'Board size',
  skipShuffle: 'Skip the shuffle',
  skipShuffleNote: 'A new board is ready at once.',
  mouseAndKeys: 'Mouse and keys',
  keysMove: 'Keys move',
  keysMoveChoices: { tile: 'The tile', gap: 'The gap' },
  hover: 'Hover control',
  hoverNote: 'Tiles slide as the mouse passes over them.',

  copySolution: 'Copy the solution',
  copyPosition: 'Copy the position',
  pastePosition: 'Paste a position',
  pasteHelp:
    'The tiles row by row, with 0 for the gap. End each row with “/” or a new line. A solution after them, such as RU2L, opens as a replay.',
  start: 'Start',

  shortest: 'Shortest',
  bestFound: 'Best found',
  movesASecond: 'Moves/s',
  inspection: 'Inspection',
  inspectionNote: 'Inspection is the time before your first move, and is not on the clock.',
  averagesNote: 'Averages leave out the best and the worst 5%, rounded up.',
  splits: 'Splits',
  time: 'Time',
  layer: { rows: 'Row', columns: 'Column', fringes: 'Fringe' },
  lastLayers: { rows: 'Last two rows', columns: 'Last two columns' },
  lastPart: (sides: string): string => `Last ${sides}`,
  fringeNote: 'A fringe is a row and a column together.',

  plain: 'Plain numbers',
  pictures: {
    forest: 'Autumn forest',
    harbour: 'Harbour',
    balloons: 'Balloons',
    reef: 'Coral reef',
    garden: 'Koi pond',
    christmas: 'Christmas',
    cat: 'Cat at the window',
    railway: 'Mountain railway',
    penguins: 'Penguins',
    savanna: 'Savanna',
    jungle: 'Jungle',
    space: 'Space',
  },
  addPhoto: 'Your photo',
  camera: 'Camera',
  remove: 'Remove',
  removeTitle: 'Remove this photo?',
  cropTitle: 'Choose a part',
  cropHelp: 'Drag to choose. The photo stays on this device.',
  cropHelpWithKeys: 'Drag or use the arrow keys. The photo stays on this device.',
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
  brought: {
    'not-a-move': (place: number, text: string): string =>
      `Move ${place}, “${text}”, is not one of U, D, L and R with perhaps a number after it.`,
    'illegal-move': (place: number, text: string): string =>
      `Move ${place}, “${text}”, cannot be made: there are not that many tiles to go that way into the gap.`,
    'move-after-end': (place: number, text: string): string => `The puzzle is solved before move ${place}, “${text}”.`,
    unsolved: 'These moves do not solve the position.',
    'not-text': 'This file is neither a picture nor a position.',
    'several-positions': 'This text holds more than one position. Paste one at a time.',
    'seed-only': 'This is a seed, which does not hold the tiles. Copy the “Game ID” instead.',
    unread: 'This could not be read. Try again.',
  },
  outOfMoves: 'The moves ran out before the picture was whole.',
  review: {
    untimedPhase: (name: string, count: number, method: number): string =>
      `${name}: ${moves(count)}. The method takes ${method}.`,
    phase: (name: string, count: number, time: string, method: number): string =>
      `${name}: ${moves(count)} in ${time}. The method takes ${method}.`,
    usual: (count: number, time: string): string => `You usually take ${count} in ${time}.`,
    broken: (count: number): string => `The next move breaks a finished line, and mending it takes ${moves(count)}.`,
    loop: (count: number): string => `After the next ${moves(count)}, every tile is back where it is now.`,
    circle: (tile: number, count: number): string =>
      `Tile ${tile} goes in a circle: after ${moves(count)} it is back here.`,
    circleOfSeveral: (count: number): string =>
      `The marked tiles go in a circle: after ${moves(count)} they are back here.`,
    stall: (time: string): string => `You stopped here for ${time}. The frames show what goes home next.`,
    toGoal: 'To the goal',
    you: 'You',
    method: 'Method',
    usually: 'Usually',
    methodNote: 'The figures are moves. The method is the one that hints teach, from the same position.',
    usualNote: '“Usually” is the middle of your latest games at this size, solved in the same order.',
    tooFewNote: (games: number): string =>
      `Your usual figures show once you have ${games} other wins at this size, solved in the same order and without help.`,
  },
};
