import * as v from 'valibot';
import { isDay } from './day.ts';
import type { Entry } from './log.ts';
import type { Tally } from './rules.ts';

/** The version that every stored and shared value carries. */
export const FORMAT = 1;

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within what `Date` can show. */
export const instantSchema = v.pipe(countSchema, v.maxValue(8.64e15));
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const daySchema = v.pipe(v.string(), v.check(isDay));

/**
 * Where a board came from. `given` is spelt out by a link, a file or a friend; `practice` was seen before.
 * Neither can set a record.
 */
export const originSchema = v.picklist(['dealt', 'daily', 'given', 'practice']);
export type Origin = v.InferOutput<typeof originSchema>;

export const knownOriginSchema = v.picklist(['given', 'practice']);

export const performanceEntries = {
  outcome: v.picklist(['won', 'lost', 'abandoned']),
  time: countSchema,
  moves: countSchema,
  score: v.optional(countSchema),
  helped: v.boolean(),
};
export type Performance = v.InferOutput<v.ObjectSchema<typeof performanceEntries, undefined>> &
  Pick<Tally, 'match'> &
  Pick<Entry, 'byApp'>;

/** An earlier game on the same setup, to be beaten. Without its log, the figures are only a claim. */
const rivalSchema = v.object({
  ...performanceEntries,
  who: v.picklist(['self', 'friend']),
  log: v.optional(v.string()),
  /** Where the friend may have known the board beforehand. */
  origin: v.optional(knownOriginSchema),
  /** The friend is the player of another program's replay. */
  isReplay: v.optional(v.literal(true)),
});
export type Rival = v.InferOutput<typeof rivalSchema>;

/** The most that a win may take for gold, or three stars, and for silver, or two: milliseconds, unless `inMoves`. */
export const parSchema = v.object({ gold: countSchema, silver: countSchema, inMoves: v.optional(v.literal(true)) });
export type Par = v.InferOutput<typeof parSchema>;

/** Where a game that was played in another program comes from. The names may be empty. */
const sourceSchema = v.object({
  player: v.string(),
  program: v.string(),
  /** The pointer's, in the game's own form. */
  path: v.optional(v.string()),
  /** It came without times, so those of its log are made up. */
  isUntimed: v.optional(v.literal(true)),
});

export const runSchema = v.object({
  format: v.literal(FORMAT),
  id: idSchema,
  game: idSchema,
  rules: countSchema,
  setup: v.unknown(),
  origin: originSchema,
  daily: v.optional(daySchema),
  /** The id of a stage on the game's path. */
  stage: v.optional(idSchema),
  /** A stage has one, and so has a day's board in the weekly series. */
  par: v.optional(parSchema),
  /** The day whose board this one is a warm-up for. */
  warmUp: v.optional(daySchema),
  rival: v.optional(rivalSchema),
  log: v.string(),
  time: countSchema,
  /** How long the player looked at the board before the first move, in a game that times it. */
  inspection: v.optional(countSchema),
  /** Clicks that changed nothing, and so are not in the log. Missing where they were not counted from the start. */
  wasted: v.optional(countSchema),
  source: v.optional(sourceSchema),
  /** Only in a save: how the player had set the board up to look and answer, in the game's own form. */
  view: v.optional(v.unknown()),
});

/** All that there is to know about one game. The board, the save, the replay and the result derive from it. */
export type Run<Setup = unknown> = Omit<v.InferOutput<typeof runSchema>, 'setup'> & { setup: Setup };

/** The part of a run that decides what happens on the board. */
export type Recording<Setup> = Pick<Run<Setup>, 'setup' | 'log' | 'time'>;

/** A game as a file or a text gives it. */
export type ForeignGame<Setup> = Recording<Setup> & Pick<Run, 'wasted' | 'source'>;
