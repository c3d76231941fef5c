import * as v from 'valibot';
import { countSchema, idSchema, RUN_FORMAT } from './fields.ts';
import { purposeSchema } from './purpose.ts';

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
  format: v.literal(RUN_FORMAT),
  id: idSchema,
  game: idSchema,
  rules: countSchema,
  setup: v.unknown(),
  purpose: purposeSchema,
  /** False for a try that cannot earn what its purpose awards, as the player has seen the board or goes on from a loss. */
  counts: v.boolean(),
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
