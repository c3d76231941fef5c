import * as v from 'valibot';
import { type ChallengeProblem, linkedSetup } from './challenge.ts';
import { countSchema, FORMAT } from './fields.ts';
import { readCode, writeCode } from './link-code.ts';
import { accept, type Outcome, refuse } from './outcome.ts';
import type { Rival } from './performance.ts';
import { type Player, playerSchema } from './player.ts';
import { performanceAt } from './playhead.ts';
import { hashText } from './random.ts';
import { Replay } from './replay.ts';
import type { Rules } from './rules.ts';

/** Its maker's win, which is the time to beat. */
export const winSchema = v.object({ log: v.string(), time: countSchema });

const linkSchema = v.object({
  format: v.literal(FORMAT),
  game: v.string(),
  rules: countSchema,
  setup: v.unknown(),
  win: v.optional(winSchema),
  from: v.optional(playerSchema),
});

/** For a setup that the rules accept, in whichever order its fields are. */
export const idOfMade = <Setup>(rules: Rules<Setup, unknown>, setup: Setup): string =>
  hashText(JSON.stringify(v.parse(rules.setupSchema, setup))).toString(36);

export const writeMadeCode = (
  { game, rules, setup, win }: Omit<v.InferOutput<typeof linkSchema>, 'format'>,
  from?: Player,
): Promise<string | undefined> => writeCode({ format: FORMAT, game, rules, setup, win, from });

export async function readMadeCode<Setup>(
  code: string,
  game: string,
  rules: Rules<Setup, unknown>,
): Promise<Outcome<{ setup: Setup; rival?: Rival; from?: Player }, ChallengeProblem>> {
  const read = await readCode(code, linkSchema);
  if (!read.ok) return read;
  const { win, from } = read.value;
  const linked = linkedSetup(read.value, game, rules);
  if (!linked.ok) return linked;
  const setup = linked.value;
  if (!win) return accept({ setup, from });
  const replay = Replay.of(rules, { setup, ...win });
  const rival = replay && performanceAt(rules, replay.end.head);
  return rival?.outcome === 'won' && !rival.match
    ? accept({ setup, rival: { ...rival, log: win.log }, from })
    : refuse('untrue');
}
