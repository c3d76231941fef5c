import * as v from 'valibot';
import { localDay } from './day.ts';
import { FORMAT, idSchema, instantSchema } from './fields.ts';
import { hashText } from './random.ts';
import type { Slip } from './study.ts';

const SECOND = 1000;
/** A little short of a day, so that tomorrow's sitting need not be later than today's. */
const DAY = 20 * 3600 * SECOND;
/** A missed drill comes back in the same sitting, after a few others. */
const AFTER_MISS = 20 * SECOND;
/** After each further time that it is solved. */
const GAPS = [1, 3, 8, 25, 75].map((days) => days * DAY);
/** So many are asked of a player in a day, however many are due. */
const DAILY_SHARE = 3;
const MOST_TRIES = 20;
/** A problem is small plain data. The database refuses one that is nested thousands deep, as a backup's may be. */
const MOST_DEPTH = 8;

const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  (depth < MOST_DEPTH && Object.values(value ?? {}).every((part) => isShallow(part, depth + 1)));

export const skillSchema = v.pipe(v.string(), v.maxLength(64));

export const drillSchema = v.object({
  format: v.literal(FORMAT),
  id: idSchema,
  game: idSchema,
  skill: skillSchema,
  /** False for a fresh one, which is kept only because it was missed. */
  isOwn: v.boolean(),
  madeAt: instantSchema,
  problem: v.pipe(v.unknown(), v.check(isShallow)),
  /** Oldest first. When it is due follows from these, so two devices' drills merge. */
  tries: v.array(v.object({ at: instantSchema, isSolved: v.boolean() })),
});
export type Drill = v.InferOutput<typeof drillSchema>;

/** Named by its problem, so that a position that is met twice is one drill. */
export function newDrill(
  game: string,
  { skill, problem }: Pick<Slip, 'skill' | 'problem'>,
  isOwn: boolean,
  madeAt: number,
): Drill {
  const id = `${game}-${hashText(skill + JSON.stringify(problem)).toString(36)}`;
  return { format: FORMAT, id, game, skill, isOwn, madeAt, problem, tries: [] };
}

export function dueAt({ tries }: Drill): number {
  let [due, solved] = [0, 0];
  for (const { at, isSolved } of tries) {
    if (!isSolved) [due, solved] = [at + AFTER_MISS, 0];
    // Solving it again before it is due shows nothing new.
    else if (solved === 0 || at >= due) due = at + GAPS[Math.min(solved++, GAPS.length - 1)];
  }
  return due;
}

export const lastSeenAt = ({ tries, madeAt }: Drill): number => tries.at(-1)?.at ?? madeAt;

/** Those that were missed first, and then the latest. */
export function dueDrills(drills: readonly Drill[], now: number): Drill[] {
  const wasMissed = ({ tries }: Drill): number => Number(tries.at(-1)?.isSolved === false);
  return drills
    .filter((drill) => dueAt(drill) <= now)
    .sort((a, b) => wasMissed(b) - wasMissed(a) || b.madeAt - a.madeAt);
}

/** The due drills that the player is told of: a day's share, less those that they have solved today. */
export function waitingToday(drills: readonly Drill[], now: number): Drill[] {
  const today = localDay(new Date(now));
  const solved = drills.filter(
    (drill) => drill.tries.at(-1)?.isSolved && localDay(new Date(lastSeenAt(drill))) === today,
  );
  return dueDrills(drills, now).slice(0, Math.max(0, DAILY_SHARE - solved.length));
}

/** One drill as two tabs or devices know it, with the tries of both. */
export function mergeDrill(ours: Drill | undefined, theirs: Drill): Drill {
  const both = [...(ours?.tries ?? []), ...theirs.tries];
  const tries = [...new Map(both.map((each) => [`${each.at} ${each.isSolved}`, each])).values()];
  tries.sort((a, b) => a.at - b.at || Number(a.isSolved) - Number(b.isSolved));
  return { ...(ours ?? theirs), tries: tries.slice(-MOST_TRIES) };
}
