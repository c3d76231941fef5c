import * as v from 'valibot';
import { countSchema, daySchema, idSchema } from './fields.ts';
import { parSchema } from './par.ts';
import { type Rival, rivalSchema } from './performance.ts';
import { type Player, playerSchema } from './player.ts';

const rival = v.optional(rivalSchema);
const from = v.optional(playerSchema);

/**
 * Why a run is played. Each kind has a folder of its name in `app/purposes`. A purpose with an `id` has a save and an
 * address of its own, and all others take turns as the game's one free game.
 */
export const purposeSchema = v.variant('kind', [
  v.object({ kind: v.literal('free') }),
  v.object({ kind: v.literal('given') }),
  v.object({ kind: v.literal('watch') }),
  v.object({ kind: v.literal('race'), rival: rivalSchema }),
  v.object({ kind: v.literal('day'), id: daySchema, par: parSchema, rival }),
  v.object({ kind: v.literal('old-daily'), day: daySchema, rival }),
  v.object({ kind: v.literal('stage'), id: idSchema, par: parSchema }),
  v.object({ kind: v.literal('challenge'), id: v.optional(idSchema), rival: rivalSchema }),
  v.object({ kind: v.literal('rematch'), ...playerSchema.entries }),
  v.object({ kind: v.literal('against'), id: v.optional(idSchema), rival }),
  v.object({ kind: v.literal('practice'), id: idSchema, step: countSchema, day: v.optional(daySchema) }),
  v.object({ kind: v.literal('present'), id: idSchema, from, words: v.string() }),
  v.object({ kind: v.literal('made'), id: idSchema, from, rival }),
  v.object({ kind: v.literal('trial'), id: idSchema }),
  v.object({ kind: v.literal('drill') }),
]);

export type Purpose = v.InferOutput<typeof purposeSchema>;
export type PurposeOf<Kind extends Purpose['kind']> = Extract<Purpose, { kind: Kind }>;

/** What games, records and rounds must know of a purpose. The rest is in its folder, which only the app can ask. */
interface Facts {
  /** Nobody can have known its board beforehand, or chosen it for its ease. */
  setsRecords?: true;
  /** The player may know its board before playing it. */
  isSpeltOut?: true;
  /** What follows its end is another try at the same board. */
  isRetried?: true;
  /** Its slips become drills. */
  isStudied?: true;
  /** Its player may never have seen the app, and is spared the counters, the review, advice and talk of installing. */
  isForGuests?: true;
  /** Where the board is not the player's choice, the one level that its results are filed under. */
  level?: string;
}

const FACTS: Record<Purpose['kind'], Facts> = {
  free: { setsRecords: true, isStudied: true },
  given: { isSpeltOut: true, isStudied: true },
  watch: {},
  race: { setsRecords: true, isStudied: true },
  day: { setsRecords: true, isStudied: true, level: 'today' },
  'old-daily': { setsRecords: true, isStudied: true, level: 'daily' },
  stage: { isSpeltOut: true, isRetried: true, level: 'path' },
  challenge: { isStudied: true },
  rematch: { setsRecords: true, isStudied: true },
  against: { isSpeltOut: true, isRetried: true, isStudied: true },
  practice: { isRetried: true, isStudied: true },
  present: { isSpeltOut: true, isForGuests: true },
  made: { isSpeltOut: true, isRetried: true, isStudied: true },
  trial: { isSpeltOut: true, isRetried: true },
  drill: {},
};

export const factsOf = ({ kind }: Purpose): Facts => FACTS[kind];

export const FREE_PLAY: Purpose = { kind: 'free' };

/** Which of a game's saves is this purpose's. Undefined is the free game. */
export const slotOf = (purpose: Purpose): string | undefined =>
  'id' in purpose && purpose.id !== undefined ? `${purpose.kind} ${purpose.id}` : undefined;

/** The day whose board a run is played on, whether or not it is a try for that day. */
export const boardDayOf = (purpose: Purpose): string | undefined =>
  purpose.kind === 'day' ? purpose.id : 'day' in purpose ? purpose.day : undefined;

export const rivalOf = (purpose: Purpose): Rival | undefined => ('rival' in purpose ? purpose.rival : undefined);

/** The friend whom a run answers, or is played for. */
export const friendOf = (purpose: Purpose): Player | undefined =>
  purpose.kind === 'rematch' ? purpose : rivalOf(purpose)?.from;
