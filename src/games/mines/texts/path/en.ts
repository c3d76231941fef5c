/** How to dig, to flag and to dig around a number, on the device at hand. Each ends a sentence. */
export interface Ways {
  dig: string;
  flag: string;
  chord: string;
}

export default {
  chapters: ['First digs', 'Patterns', 'Deeper logic', 'Hexagons and shapes', 'Mastery'],
  skins: {
    usual: 'Usual',
    classic: 'Grey classic',
    chocolate: 'Chocolate',
    lagoon: 'Lagoon',
    quilt: 'Quilt',
    stars: 'Starry night',
  },
  ways: {
    touch: { dig: 'tap', flag: 'hold it', chord: 'tap it' },
    mouse: { dig: 'click', flag: 'right-click it', chord: 'click it' },
    keys: { dig: 'press Space on', flag: 'press F on it', chord: 'press Space on it' },
  },
  names: {
    one: 'What a 1 means',
    corners: 'Corners',
    flags: 'Flags',
    two: 'What a 2 means',
    chords: 'Digging around',
    firstField: 'A whole field',
    reduced: 'Reduced patterns',
    hexagons: 'Hexagons',
    summit: 'The summit',
  },
  steps: {
    one: ({ dig }: Ways): string =>
      `A 1 touches exactly one mine, and here it is flagged: ${dig} each ticked cell to dig it.`,
    goal: 'The new 1 has the same mine, so dig beside it: you win when every safe cell is open.',
    corner: 'Corners count too: the ringed 1 touches only one covered cell, its mine, so dig the ticked ones.',
    otherCorner: 'Now find this ringed 1’s mine by yourself, and dig all the other cells.',
    flag: ({ flag }: Ways): string =>
      `The ringed 1 touches only one covered cell, so that is a mine: ${flag} to plant a flag.`,
    finished: 'The ringed 1 has its mine now, so dig its other covered cell.',
    rest: 'Look for more numbers that have all their mines, and dig the cells beside them.',
    two: 'A 2 touches two mines, and the ringed 2 has only two covered cells, so flag both.',
    chord: ({ chord }: Ways): string => `The ringed 2 has both its flags: ${chord} to dig all its other cells at once.`,
    chordAgain: ({ chord }: Ways): string => `The new 2 has its flags as well: ${chord}.`,
    chordRest: 'Finish in the same way with the two ringed 1s.',
    oneOne: 'The 1 at the edge has its mine in the stripes, and the next 1 shares it, so dig the ticked cell.',
    forced: 'Now the ringed 1 touches only one covered cell, so flag it.',
    oneTwo: 'The 1 allows only one mine in the stripes, so the 2’s other mine is its third cell: flag it.',
    oneTwoAgain: 'Now do the same with the 1-2 at the other edge.',
    wall: 'A 1-2-1 along a wall is a 1-2 from each side, so its mines lie beside the 1s: flag both.',
    twoFinished: 'The ringed 2 has both its mines, so dig its third cell.',
  },
  declined: {
    unsafeDig: 'Not yet: the numbers do not show that this cell is safe, so it could hide a mine.',
    earlyFlag: 'Not yet: the numbers do not show a mine in this cell, so it could be safe.',
    mine: 'That is a mine: without it, the numbers could not all be right.',
    safe: 'That cell is safe: with a mine in it, the numbers could not all be right.',
    flagStays: 'That flag is on a mine, so leave it where it is.',
    flagMode: 'That cell is safe, so it needs no flag: turn the Flag switch off to dig it.',
    lacksFlags: 'A number digs around itself only once it has all its flags, and the ringed one has not.',
  },
  notes: {
    firstField: 'From here on a mine ends the game, but logic always finds a safe cell.',
    oneOne: 'When no single number helps, look for two 1s side by side at an edge.',
    oneTwo: 'Beside a 1-2, the cell that only the 2 touches is a mine.',
    oneTwoOne: 'Along a 1-2-1, the mines lie beside the 1s.',
    oneTwoTwoOne: 'Along a 1-2-2-1, the mines lie beside the 2s.',
    reduced: 'Take the known mines off a number: a 3 with one flag acts as a 2.',
    pair: 'Any two numbers that share cells can be compared, even across a gap or a corner.',
    count: 'Near the end, the counter of mines left is a clue too.',
    chain: 'When pairs fail, suppose a mine and follow it until a number breaks.',
    hexagons: 'A hexagon has six neighbours, and all else is the same.',
    shape: 'A hole has no mine and no number, so it works like an edge.',
  },
};
