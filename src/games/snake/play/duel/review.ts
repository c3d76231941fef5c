import type { Replay } from '../../../../core/replay.ts';
import type { Moment } from '../../../../ui/game/renderer.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Round, State } from '../../rules/state.ts';
import { roundText } from '../../view/duel/words.ts';
import type { Marks } from '../../view/marks.ts';

/** Between two people, no round is good or bad. */
function toneOf({ opponent }: Setup, { winner }: Round): Moment['tone'] {
  if (opponent === 'friend' || winner === undefined) return 'neutral';
  return winner === 0 ? 'good' : 'bad';
}

/** The end of each round. */
export function roundMoments(replay: Replay<Setup, State>): Moment<Marks>[] {
  const { field, duel } = replay.end.head.state;
  return (duel?.rounds ?? []).map((round, index, rounds) => ({
    step: replay.firstWith((state) => state.duel?.rounds[index] !== undefined).index,
    tone: toneOf(field, round),
    text: roundText(rounds.slice(0, index + 1)),
  }));
}
