import { NOWHERE } from '../geometry.ts';
import { layOut } from '../layout.ts';
import { suitsDuel } from '../mixes.ts';
import { type Setup, traitsOf } from '../setup.ts';
import type { Snake } from '../state.ts';

// The second seat has all that the first has, half a turn round the middle of the field.

export const SEATS = [0, 1];

export const oppositeCell = ({ width, height }: Setup, cell: number): number =>
  cell === NOWHERE ? cell : width * height - 1 - cell;

/** Only the members of a snake, whatever else `snake` has. */
export function oppositeSnake(setup: Setup, { body, heading, turns, vacated, score, meals, halt }: Snake): Snake {
  return {
    body: body.map((cell) => oppositeCell(setup, cell)),
    heading: heading ^ 2,
    turns: turns.map((turn) => turn ^ 2),
    vacated: oppositeCell(setup, vacated),
    score,
    meals,
    halt,
  };
}

/** A duel's field looks the same from both seats, and has room for both snakes. Any map must be sound. */
export function isFairDuel(setup: Setup): boolean {
  const { opponent, rounds, goal, isDemo, map } = setup;
  if (!opponent) return rounds === undefined;
  if (goal || isDemo || !traitsOf(setup).every(suitsDuel)) return false;
  if (map === undefined) return true;
  const ground = map.replace(/[\^>v<]/, '.');
  const { body } = layOut(setup);
  const isApart = body.every((cell) => !body.includes(oppositeCell(setup, cell)));
  return isApart && !/[kGcx]/.test(ground) && ground === [...ground].reverse().join('');
}
