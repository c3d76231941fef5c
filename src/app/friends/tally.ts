import './friends.css';
import type { Player } from '../../core/player.ts';
import { type Round, tallyOf, winnerOfRound } from '../../core/rounds.ts';
import { formatNumber } from '../../platform/format.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { type Friend, readFriend } from './friends.ts';
import { nameOfFriend } from './names.ts';

/** "Ana 4–3 You". Each figure stands beside its name, in any script. */
export function tally(friend: Friend): JQuery {
  const [own, theirs] = tallyOf(friend.rounds);
  return el(
    'span.tally',
    { 'data-tally': `${own}-${theirs}` },
    el('span', nameOfFriend(friend)),
    ' ',
    el('b', el('span', formatNumber(theirs)), '–', el('span', formatNumber(own))),
    ' ',
    el('span', t.friends.you),
  );
}

/** It holds its room, and is filled when the results have been read. Empty before a first round. */
export function tallyToCome({ id }: Player): JQuery {
  const place = el('span.tally-place');
  void readFriend(id).then((friend) => friend?.rounds.length && fill(place, tally(friend)));
  return place;
}

export function describeRound(round: Pick<Round, 'result' | 'theirs'>, friend: Player): string {
  const winner = winnerOfRound(round);
  if (winner === 'friend') return t.friends.wins({ name: nameOfFriend(friend) });
  return winner ? t.result.won : t.result.noWinner;
}
