import { formatRounds, formatTime } from '../../../../platform/format.ts';
import { sentences } from '../../../../platform/lists.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { t } from '../../locales/index.ts';
import { type DuelState, duelTickLength, leaderBy, ROUND_STEPS, winsIn } from '../../rules/duel/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Round } from '../../rules/state.ts';
import { startCue } from '../message.ts';

/** The seconds before a round's steps run out in which the players are told so. */
const WARNING = 15;

/** What a seat reads: a word or two, and a sentence. */
export type Words = [title: string, note: string];

export const isPerson = ({ opponent }: Setup, seat: number): boolean => seat === 0 || opponent === 'friend';

export function seatName({ opponent = 'friend' }: Setup, seat: number): string {
  if (opponent === 'friend') return t.duel.player({ seat: seat + 1 });
  return seat === 0 ? t.duel.you : t.level.bots[opponent];
}

export function causeOf({ winner, crashes }: Round): string {
  const aboutSeat = [t.duel.spotted, t.duel.striped];
  if (crashes.includes('headOn')) return t.duel.headOn;
  if (winner === undefined) return crashes[0] ? t.duel.bothCrashed : t.duel.even;
  const crash = crashes[1 - winner];
  return crash && crash !== 'headOn' ? aboutSeat[1 - winner][crash] : aboutSeat[winner].longer;
}

/** How the latest of some rounds ended, and how that leaves the duel. */
export function roundText(rounds: readonly Round[]): string {
  const latest = rounds[rounds.length - 1];
  const said = [t.duel.round({ round: rounds.length }), causeOf(latest), latest.winner === undefined && t.duel.drawn];
  return sentences(...said, formatRounds(winsIn(rounds)));
}

export function wordsAtStart(setup: Setup, seat: number, help: string): Words {
  if (!isPerson(setup, seat)) return ['', ''];
  if (setup.opponent !== 'friend') return [startCue(), help];
  return [startCue(), hasMouse() ? [t.duel.ownKeys.letters, t.duel.ownKeys.arrows][seat] : t.duel.ownHalf];
}

/** Once the duel has begun. */
export function wordsFor(state: DuelState, seat: number): Words {
  const { field, status, steps, duel } = state;
  const latest = duel.rounds[duel.rounds.length - 1];
  if (!isPerson(field, seat)) return ['', ''];
  if (status !== 'playing' && field.opponent === 'friend') {
    const winner = leaderBy(winsIn(duel.rounds));
    return [winner === undefined ? t.duel.drawn : t.duel.goesTo({ seat: winner + 1 }), causeOf(latest)];
  }
  if (duel.count > 0) return [t.duel.round({ round: duel.rounds.length + 1 }), ''];
  if (duel.isRoundOver) {
    const verdict = latest.winner === seat ? t.duel.won : t.duel.lost;
    return [latest.winner === undefined ? t.duel.drawn : verdict, causeOf(latest)];
  }
  const seconds = Math.ceil(((ROUND_STEPS - steps) * duelTickLength(state)) / 1000);
  return ['', seconds <= WARNING ? t.duel.longerIn({ time: formatTime(1000 * seconds) }) : ''];
}
