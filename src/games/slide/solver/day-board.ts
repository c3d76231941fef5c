import { type Day, dayNumber, weekdayOf } from '../../../core/day.ts';
import { type DayBoard, parOf } from '../../../core/par.ts';
import { Random } from '../../../core/random.ts';
import { isSolvable, solvedBoard, totalDistance } from '../rules/geometry.ts';
import { type Setup, storedBoard } from '../rules/setup.ts';

// Every figure and list here is fixed for good, as a date must give the same board and par in every release.

/** From Monday on. `least` and `most` bound the tiles' summed distances from home. */
const PLANS = [
  { width: 3, height: 3, least: 12, most: 16 },
  { width: 3, height: 4, least: 20, most: 24 },
  { width: 3, height: 5, least: 28, most: 32 },
  { width: 4, height: 4, least: 30, most: 34 },
  { width: 4, height: 4, least: 35, most: 39 },
  { width: 4, height: 5, least: 44, most: 48 },
  { width: 4, height: 6, least: 56, most: 62 },
];

/** Eleven, so that each comes to every day of the week. */
const PICTURES = 'forest cat harbour savanna reef railway garden space balloons jungle penguins'.split(' ');
const CHRISTMAS = /-12-2[456]$/;

/** The taught method takes about so many moves for each step of distance. */
const MOVES_A_STEP = 3;
const TIME_OF_A_MOVE = 750;
const TIME_TO_SETTLE = 5000;
const SILVER_PERCENT = 200;

function pictureOf(day: Day): string {
  // Days before 1970 count from the end of the list.
  return CHRISTMAS.test(day) ? 'christmas' : (PICTURES.at(dayNumber(day) % PICTURES.length) as string);
}

export function dayBoard(day: Day, seed: number): DayBoard<Setup> {
  const { least, most, ...shape } = PLANS[weekdayOf(day)];
  const random = new Random(seed);
  for (;;) {
    const board = { width: shape.width, tiles: random.shuffle([...solvedBoard(shape).tiles]) };
    const distance = totalDistance(board);
    if (distance < least || distance > most || !isSolvable(board)) continue;
    return {
      setup: { ...storedBoard(board), picture: pictureOf(day) },
      par: parOf(TIME_TO_SETTLE + distance * MOVES_A_STEP * TIME_OF_A_MOVE, SILVER_PERCENT),
    };
  }
}
