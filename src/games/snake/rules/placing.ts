import { Random } from '../../../core/random.ts';
import { ACROSS, DOWNWARD, type Field, NOWHERE, placeOf } from './geometry.ts';
import type { Setup } from './setup.ts';

/** No wall appears within this many steps of the head. */
const CLEAR_OF_HEAD = 4;

/** Two pairs in opposite quarters, clear of the rim, of each other and of the row that the snake starts in. */
export function placePortals({ width, height }: Setup, random: Random): number[] {
  return [false, true].flatMap((isMirrored) => {
    const x = random.between(1, (width >> 1) - 2);
    const cell = random.between(1, (height >> 1) - 2) * width + (isMirrored ? width - 1 - x : x);
    return [cell, width * height - 1 - cell];
  });
}

interface Occupants {
  field: Field;
  body: Uint16Array;
  walls: readonly number[];
}

function takenCells({ field, body, walls }: Occupants): Uint8Array {
  const taken = new Uint8Array(field.width * field.height);
  for (const cells of [body, walls, field.portals]) for (const cell of cells) taken[cell] = 1;
  return taken;
}

/**
 * The first free cell that `seed` draws. That is uniform over the free cells, and two snakes get the same food
 * unless one of them lies on it. There must be a free cell.
 */
export function placeFood(occupants: Occupants, seed: number): number {
  const taken = takenCells(occupants);
  const random = new Random(seed);
  for (;;) {
    const cell = random.below(taken.length);
    if (!taken[cell]) return cell;
  }
}

/**
 * A cell whose eight neighbours are all free, so every way through it has a way round it: a wall seals nothing off
 * and makes no dead end. `NOWHERE` when there is no room for one.
 */
export function placeWall(occupants: Occupants, food: number, heading: number, seed: number): number {
  const { field, body } = occupants;
  const { width, height } = field;
  const taken = takenCells(occupants);
  const [headX, headY] = placeOf(field, body[0]);
  const fits = (cell: number): boolean => {
    const [x, y] = placeOf(field, cell);
    const distance = Math.abs(x - headX) + Math.abs(y - headY);
    const isAhead = (x - headX) * ACROSS[heading] + (y - headY) * DOWNWARD[heading] === distance;
    if (cell === food || isAhead || distance <= CLEAR_OF_HEAD) return false;
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return false;
    return [cell - width, cell, cell + width].every((middle) => !taken.subarray(middle - 1, middle + 2).includes(1));
  };
  return new Random(seed).shuffle([...taken.keys()]).find(fits) ?? NOWHERE;
}
