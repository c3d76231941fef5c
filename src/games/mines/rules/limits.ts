import { type BoardSpec, countCells } from './geometry.ts';

export const MAX_SIDE = 100;

export type SpecProblem =
  | { kind: 'bad-size'; width: number; height: number; most: number }
  | { kind: 'bad-mine-count'; width: number; height: number; mineCount: number; most: number };

const isBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** Why there can be no such minefield, if so: it needs a mine, a safe cell, and sides of at most `MAX_SIDE`. */
export function specProblem(spec: BoardSpec): SpecProblem | undefined {
  const { width, height, mineCount } = spec;
  const most = isBetween(width, 1, MAX_SIDE) && isBetween(height, 1, MAX_SIDE) ? countCells(spec) - 1 : 0;
  if (most < 1) return { kind: 'bad-size', width, height, most: MAX_SIDE };
  return isBetween(mineCount, 1, most) ? undefined : { kind: 'bad-mine-count', width, height, mineCount, most };
}
