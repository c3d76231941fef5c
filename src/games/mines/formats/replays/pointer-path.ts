import { clamp } from '../../../../core/clamp.ts';
import { readLog, writeLog } from '../../../../core/log.ts';
import type { Size } from '../../rules/geometry.ts';

/** Where the pointer was, in cells, and whether a button was down. */
export interface PathPoint {
  at: number;
  x: number;
  y: number;
  isPressed: boolean;
}

const STEPS_A_CELL = 8;
const MOST_POINTS = 40_000;

/** A path is stored in the form of a log, with a place and the button in place of each move. */
export function writePath(points: readonly PathPoint[], { width, height }: Size): string {
  const stride = Math.ceil(points.length / MOST_POINTS);
  const stepOf = (place: number, side: number): number =>
    clamp(Math.floor(place * STEPS_A_CELL), 0, side * STEPS_A_CELL - 1);
  const entries = points
    .filter((_, index) => index % stride === 0)
    .map(({ at, x, y, isPressed }) => ({
      at,
      action: (stepOf(y, height) * width * STEPS_A_CELL + stepOf(x, width)) * 2 + Number(isPressed),
    }));
  return writeLog(entries);
}

export function readPath(path: string, { width }: Size): PathPoint[] {
  const placeOf = (step: number): number => (step + 0.5) / STEPS_A_CELL;
  return (readLog(path) ?? []).map(({ at, action }) => ({
    at,
    x: placeOf((action >> 1) % (width * STEPS_A_CELL)),
    y: placeOf(Math.floor((action >> 1) / (width * STEPS_A_CELL))),
    isPressed: action % 2 === 1,
  }));
}
