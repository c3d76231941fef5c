import * as v from 'valibot';
import type { Day } from './day.ts';
import { countSchema, daySchema, FORMAT, idSchema } from './fields.ts';
import { type CodeProblem, readCode, writeCode } from './link-code.ts';
import { accept, type Outcome, refuse } from './outcome.ts';
import { knownSchema, performanceEntries, type Rival, senderSchema } from './performance.ts';
import { performanceAt } from './playhead.ts';
import { boardDayOf } from './purpose.ts';
import { Replay } from './replay.ts';
import { answerSchema } from './rounds.ts';
import type { Rules } from './rules.ts';
import type { Run } from './run.ts';

/** Chat apps break longer links. */
export const LONGEST_LINK = 2000;
const MOST_ANSWERS = 50;

/** What a link says beside its board and result. Links of the first release have none of it. */
const letterSchema = v.object({
  from: v.optional(senderSchema),
  /** The round that the link's own result answers. */
  answering: v.optional(idSchema),
  answers: v.optional(v.pipe(v.array(answerSchema), v.maxLength(MOST_ANSWERS))),
});
export type Letter = v.InferOutput<typeof letterSchema>;

const challengeSchema = v.object({
  format: v.literal(FORMAT),
  game: v.string(),
  rules: countSchema,
  setup: v.unknown(),
  ...performanceEntries,
  log: v.optional(v.string()),
  origin: knownSchema,
  daily: v.optional(daySchema),
  ...letterSchema.entries,
});

/** `start` and then the code, which holds the moves too where the link stays short enough. */
export async function writeChallenge(
  start: string,
  run: Run,
  performance: Rival,
  letter: Letter = {},
): Promise<string> {
  const { outcome, time, moves, score, mistakes, isUntimed, helped, known } = performance;
  const claim = {
    format: FORMAT,
    game: run.game,
    rules: run.rules,
    setup: run.setup,
    outcome,
    time,
    moves,
    score,
    mistakes,
    isUntimed,
    helped,
    origin: known,
    daily: boardDayOf(run.purpose),
    ...letter,
  } as const;
  const whole = await writeCode({ ...claim, log: run.log });
  return start + (whole && start.length + whole.length <= LONGEST_LINK ? whole : await writeCode(claim));
}

export type ChallengeProblem = CodeProblem | 'untrue';

/** A link's board, if it is one that this game's rules can play. */
export function linkedSetup<Setup>(
  link: { game: string; rules: number; setup: unknown },
  game: string,
  rules: Rules<Setup, unknown>,
): Outcome<Setup, ChallengeProblem> {
  if (link.game === game && link.rules > rules.version) return refuse('newer');
  const setup = v.safeParse(rules.setupSchema, link.setup);
  return link.game === game && setup.success ? accept(setup.output) : refuse('damaged');
}

export async function readChallenge<Setup, State>(
  text: string,
  game: string,
  rules: Rules<Setup, State>,
): Promise<Outcome<{ setup: Setup; rival: Rival; daily?: Day; letter: Letter }, ChallengeProblem>> {
  const read = await readCode(text, challengeSchema);
  if (!read.ok) return read;

  const {
    format: _format,
    game: _game,
    rules: _rules,
    setup: _setup,
    daily,
    origin: known,
    from,
    answering,
    answers,
    ...claim
  } = read.value;
  const setup = linkedSetup(read.value, game, rules);
  if (!setup.ok) return setup;
  if (claim.outcome === 'abandoned') return refuse('damaged');
  const { match, isUntimed } = rules.tally(rules.start(setup.value));
  if (match || isUntimed !== claim.isUntimed) return refuse('damaged');
  if (claim.log !== undefined) {
    const replay = Replay.of(rules, { setup: setup.value, log: claim.log, time: claim.time });
    const shown = replay && performanceAt(rules, replay.end.head);
    const figures = Object.keys(performanceEntries) as (keyof typeof performanceEntries)[];
    if (!shown || figures.some((figure) => shown[figure] !== claim[figure])) return refuse('untrue');
  }
  return accept({ setup: setup.value, rival: { ...claim, known }, daily, letter: { from, answering, answers } });
}
