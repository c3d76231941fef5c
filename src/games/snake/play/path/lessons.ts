import { ANY_WIN, type Par } from '../../../../core/par.ts';
import type en from '../../locales/en.json';
import type { Setup } from '../../rules/setup.ts';

/** A stretch of a lesson's way, with the sentence that stands meanwhile. */
export interface Leg {
  says: keyof typeof en.path.legs;
  /** A letter for each step: up, right, down or left. */
  way: string;
  /** Why any other open turn on this leg is wrong. */
  warns?: keyof typeof en.path.warnings;
  /** Its first turn is the player's to find, so no line is drawn until that is made. */
  isQuestion?: true;
}

export interface Lesson {
  id: keyof typeof en.path.lessons;
  setup: Setup;
  par: Par;
  legs: readonly Leg[];
}

export const headingsOf = (legs: readonly Leg[]): number[] =>
  legs.flatMap(({ way }) => [...way].map((letter) => 'urdl'.indexOf(letter)));

function lesson(id: Lesson['id'], goal: number, picture: string, ...legs: Leg[]): Lesson {
  const rows = picture.trim().split(/\s+/);
  const size = { width: rows[0].length, height: rows.length };
  return {
    id,
    setup: { mode: 'classic', ...size, speed: 'classic', seed: 0, map: rows.join('/'), goal },
    par: ANY_WIN,
    legs,
  };
}

export const LESSONS: Lesson[] = [
  lesson(
    'steer',
    4,
    `........
     ........
     .o....o.
     ........
     ........
     .o......
     ...>..o.
     ........`,
    { says: 'runs', way: 'rrr' },
    { says: 'turn', way: 'uuuu' },
    { says: 'grows', way: 'lllllddd' },
  ),
  lesson(
    'edge',
    3,
    `...o....
     ........
     ........
     ........
     o......o
     ........
     ...>....
     ........`,
    { says: 'edge', way: 'rrrruu', warns: 'headOn' },
    { says: 'alongEdge', way: 'uuuullllllldddd', warns: 'headOn' },
  ),
  lesson(
    'turn-back',
    3,
    `........
     ........
     ........
     ......o.
     .o......
     ...>..o.
     ........
     ........`,
    { says: 'noReverse', way: 'rrr' },
    { says: 'twoTurns', way: 'ulllllurrrrr' },
  ),
  lesson(
    'own-body',
    10,
    `........
     ........
     ...>ooo.
     ......oo
     ......o.
     ...oooo.
     ........
     ........`,
    { says: 'longer', way: 'rrrdddlll' },
    { says: 'goRound', way: 'drrrruuu', warns: 'bodyBetween' },
  ),
  lesson(
    'tail',
    11,
    `..o.....
     ........
     ...>ooo.
     ......o.
     ......o.
     ..ooooo.
     ........
     ........`,
    { says: 'watchTail', way: 'rrrdddllll' },
    { says: 'tailMoves', way: 'uuuuu', warns: 'trustTail' },
  ),
  lesson(
    'roomy-side',
    11,
    `...>oooo
     ..o...oo
     o...oooo
     ........
     ........
     ........
     ........
     ........`,
    { says: 'fences', way: 'rrrrddlllu' },
    { says: 'whichSide', way: 'lllld', warns: 'pocket', isQuestion: true },
  ),
  lesson(
    'two-doors',
    6,
    `#########
     #o.###.o#
     #...o...#
     ####o##.#
     ....o....
     ....o..o.
     ....^....
     .........
     .........
     .........`,
    { says: 'lookAhead', way: 'uuuu' },
    { says: 'whichRoom', way: 'rrurdddd', warns: 'oneDoor', isQuestion: true },
  ),
  lesson(
    'way-out',
    9,
    `########
     ####o.##
     ####..##
     ####.o##
     ####..##
     ....o...
     ....o..o
     .oooo...
     ...<....
     ........`,
    { says: 'narrow', way: 'llurrruu' },
    { says: 'oneLane', way: 'uuuu', warns: 'crossing' },
    { says: 'otherLane', way: 'rdddddrr' },
  ),
];
