import type { Par } from './run.ts';

const ROUND_TO = 5000;

export interface DayBoard<Setup> {
  setup: Setup;
  par: Par;
}

const roundedUp = (time: number): number => Math.ceil(time / ROUND_TO) * ROUND_TO;

/** Gold for a win within the `goldTime`, and silver within `silverPercent` of that. Fixed for good, like the boards. */
export function parOf(goldTime: number, silverPercent: number): Par {
  const gold = roundedUp(goldTime);
  return { gold, silver: roundedUp((gold * silverPercent) / 100) };
}
