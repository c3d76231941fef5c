// A round is a challenge and one player's first answer to it. Both sides judge it from the same two results, so they
// come to the same tally in whatever order, and however often, their links arrive.
import * as v from 'valibot';
import { daySchema, FORMAT, idSchema, instantSchema } from './fields.ts';
import { type Side, sideSchema } from './performance.ts';
import { type Player, playerSchema } from './player.ts';
import { factsOf, rivalOf } from './purpose.ts';
import { beats, type Result } from './result.ts';

/** Each link to a friend repeats so many of the latest answers, so that one that was never sent or opened is not lost. */
const ANSWERS_IN_A_LINK = 8;

/** `round` is the id of the challenger's run. */
export const answerSchema = v.object({ round: idSchema, side: sideSchema });
export type Answer = v.InferOutput<typeof answerSchema>;

export const verdictSchema = v.picklist(['gold', 'silver', 'bronze', 'tried']);

/** A friend's result as a link brought it: an answer to a round, or a first try at a day's board. It is never changed. */
export const friendResultSchema = v.object({
  format: v.literal(FORMAT),
  from: playerSchema,
  game: idSchema,
  side: sideSchema,
  receivedAt: instantSchema,
  of: v.union([v.object({ round: idSchema }), v.object({ day: daySchema, verdict: verdictSchema })]),
});
export type FriendResult = v.InferOutput<typeof friendResultSchema>;

export const friendResultId = ({ from, game, of }: FriendResult): string =>
  'day' in of ? `${of.day}:${game}:${from.id}` : `round:${of.round}:${from.id}`;

/** A result as its player tells it to others. */
export function sideOf({ outcome, time, moves, score, mistakes, isUntimed, helped, counts, purpose }: Result): Side {
  const known = !counts ? 'practice' : factsOf(purpose).isSpeltOut && 'given';
  return { outcome, time, moves, score, mistakes, isUntimed, helped, known };
}

export interface Round {
  id: string;
  friend: Player;
  /** The player's own. */
  result: Result;
  theirs: Side;
  /** Whether the friend set the board. */
  isTheirs: boolean;
  /** When this device learnt how it ended. */
  endedAt: number;
}

const wins = (side: Side, other: Side): boolean => beats(side, other) && !side.helped && !side.known;

/** Help or a known board wins no round, and neither does a draw. */
export function winnerOfRound({ result, theirs }: Pick<Round, 'result' | 'theirs'>): 'player' | 'friend' | undefined {
  if (wins(sideOf(result), theirs)) return 'player';
  return wins(theirs, sideOf(result)) ? 'friend' : undefined;
}

/** The rounds won, the player's first. */
export const tallyOf = (rounds: readonly Round[]): number[] =>
  (['player', 'friend'] as const).map((who) => rounds.filter((round) => winnerOfRound(round) === who).length);

/** With all friends, in the order in which they ended. `results` are the player's own, oldest first. */
export function roundsOf(results: readonly Result[], received: readonly FriendResult[]): Round[] {
  const rounds = new Map<string, Round>();
  const add = (round: Round): void => {
    const key = `${round.id} ${round.friend.id}`;
    if (!rounds.has(key)) rounds.set(key, round);
  };
  for (const result of results) {
    const rival = rivalOf(result.purpose);
    if (!rival?.from) continue;
    const { round: id, ...friend } = rival.from;
    add({ id, friend, result, theirs: rival, isTheirs: true, endedAt: result.endedAt });
  }
  const byId = new Map(received.length > 0 ? results.map((result) => [result.id, result]) : []);
  for (const { from: friend, side: theirs, of, receivedAt: endedAt } of received) {
    const result = 'round' in of && byId.get(of.round);
    if (result) add({ id: result.id, friend, result, theirs, isTheirs: false, endedAt });
  }
  return [...rounds.values()].sort((a, b) => a.endedAt - b.endedAt || a.result.endedAt - b.result.endedAt);
}

/** The player's latest answers among the rounds with one friend. */
export const answersIn = (rounds: readonly Round[]): Answer[] =>
  rounds
    .filter(({ isTheirs }) => isTheirs)
    .slice(-ANSWERS_IN_A_LINK)
    .map(({ id, result }) => ({ round: id, side: sideOf(result) }));

/** What a link adds: those of its answers that are to a run of the player's. */
export function answersTo(
  results: readonly Result[],
  from: Player,
  answers: readonly Answer[],
  now: number,
): FriendResult[] {
  return answers.flatMap(({ round, side }): FriendResult[] => {
    const own = results.findLast(({ id }) => id === round);
    return own ? [{ format: FORMAT, from, game: own.game, side, receivedAt: now, of: { round } }] : [];
  });
}
