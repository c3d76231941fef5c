import * as v from 'valibot';
import { countSchema } from './fields.ts';

/** The most that a win may take for gold, or three stars, and for silver, or two: milliseconds, unless `inMoves`. */
export const parSchema = v.object({ gold: countSchema, silver: countSchema, inMoves: v.optional(v.literal(true)) });
export type Par = v.InferOutput<typeof parSchema>;

/** A lesson's. It shows no par, so it must hold the player to none. */
export const ANY_WIN: Par = { gold: Number.MAX_SAFE_INTEGER, silver: Number.MAX_SAFE_INTEGER };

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
