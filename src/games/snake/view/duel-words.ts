import { formatRounds } from '../../../platform/format.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { type DuelState, duelTickLength, leaderBy, ROUND_STEPS, winsIn } from '../rules/duel/rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { Round } from '../rules/state.ts';
import { t } from '../texts/index.ts';
import { sheetTexts } from '../texts/sheets/index.ts';
import { steerHelp } from './message.ts';

/** The seconds before a round's steps run out in which the players are told so. */
const WARNING = 15;

/** What a seat reads: a word or two, and a sentence. */
export type Words = [title: string, note: string];

export const isPerson = ({ opponent }: Setup, seat: number): boolean => seat === 0 || opponent === 'friend';

export function seatName({ opponent = 'friend' }: Setup, seat: number): string {
  if (opponent === 'friend') return sheetTexts.duel.player(seat + 1);
  return seat === 0 ? sheetTexts.duel.you : t.bots[opponent];
}

function causeOf({ winner, crashes }: Round): string {
  const { snakes, crashes: crashTexts, headOn, bothCrashed, longer, even } = sheetTexts.duel;
  if (crashes.includes('headOn')) return headOn;
  if (winner === undefined) return crashes[0] ? bothCrashed : even;
  const crash = crashes[1 - winner];
  return crash && crash !== 'headOn' ? crashTexts[crash](snakes[1 - winner]) : longer(snakes[winner]);
}

/** How the latest of some rounds ended, and how that leaves the duel. */
export function roundText(rounds: readonly Round[]): string {
  const { round, drawn } = sheetTexts.duel;
  const latest = rounds[rounds.length - 1];
  const sentences = [`${round(rounds.length)}.`, causeOf(latest), latest.winner === undefined && drawn];
  return [...sentences.filter(Boolean), formatRounds(winsIn(rounds))].join(' ');
}

function wordsAtStart({ field }: DuelState, seat: number): Words {
  const { ownKeys, ownHalf } = sheetTexts.duel;
  const { start } = hasMouse() ? t.byKey : t.byTouch;
  if (field.opponent !== 'friend') return [`${start}.`, steerHelp()];
  return [`${start}.`, hasMouse() ? ownKeys[seat] : ownHalf];
}

export function wordsFor(state: DuelState, seat: number): Words {
  const { field, status, steps, duel } = state;
  const { won, lost, drawn, round, longerIn } = sheetTexts.duel;
  const latest = duel.rounds[duel.rounds.length - 1];
  if (!isPerson(field, seat)) return ['', ''];
  if (status === 'ready') return wordsAtStart(state, seat);
  if (status !== 'playing' && field.opponent === 'friend') {
    const winner = leaderBy(winsIn(duel.rounds));
    return [winner === undefined ? drawn : sheetTexts.duel.goesTo(winner + 1), causeOf(latest)];
  }
  if (duel.count > 0) return [round(duel.rounds.length + 1), ''];
  if (duel.isRoundOver)
    return [latest.winner === undefined ? drawn : latest.winner === seat ? won : lost, causeOf(latest)];
  const seconds = Math.ceil(((ROUND_STEPS - steps) * duelTickLength(state)) / 1000);
  return ['', seconds <= WARNING ? longerIn(seconds) : ''];
}
