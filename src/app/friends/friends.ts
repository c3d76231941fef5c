import type { Player } from '../../core/player.ts';
import { rivalOf, slotOf } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import { type FriendResult, type Round, roundsOf } from '../../core/rounds.ts';
import { listFriendResults } from '../../platform/storage/friend-results.ts';
import { reportIfPartial } from '../../platform/storage/listing.ts';
import { allResults } from '../../platform/storage/results.ts';
import { type Save, savesOf } from '../../platform/storage/saves.ts';
import { GAMES } from '../games.ts';
import { noteOn } from './names.ts';

export interface Friend extends Player {
  /** In the order in which they ended. */
  rounds: Round[];
  /** The player's latest board for them, while it has no answer. */
  unanswered?: Result;
  /** A board of theirs that was opened and is not finished. */
  waiting?: Save;
  lastHeardAt: number;
}

export const isRemembered = (friend: Player, at: number): boolean => at > (noteOn(friend.id).get().forgottenAt ?? -1);

/** All who have played a round, or sent a day or a board, the latest first. */
export function friendsIn(results: readonly Result[], received: readonly FriendResult[]): Friend[] {
  const friends = new Map<string, Friend>();
  const meet = ({ id, name }: Player, at: number): Friend => {
    const friend = friends.get(id) ?? { id, name, rounds: [], lastHeardAt: at };
    // The first name that they gave stays, as a link changes nothing that is stored.
    friend.name ||= name;
    friend.lastHeardAt = Math.max(at, friend.lastHeardAt);
    friends.set(id, friend);
    return friend;
  };
  for (const round of roundsOf(results, received)) {
    const { friend, result, endedAt } = round;
    if (isRemembered(friend, result.endedAt)) meet(friend, endedAt).rounds.push(round);
  }
  for (const { from, of, receivedAt } of received)
    if ('day' in of && isRemembered(from, receivedAt)) meet(from, receivedAt);
  for (const save of GAMES.flatMap(({ id }) => savesOf(id))) {
    const from = save.counts && slotOf(save.purpose) && rivalOf(save.purpose)?.from;
    if (from && isRemembered(from, save.savedAt)) meet(from, save.savedAt).waiting ??= save;
  }
  for (const result of results) {
    const friend =
      result.purpose.kind === 'rematch' && result.outcome !== 'abandoned' && friends.get(result.purpose.id);
    if (!friend || !isRemembered(friend, result.endedAt)) continue;
    friend.unanswered = friend.rounds.some(({ id }) => id === result.id) ? undefined : result;
  }
  return [...friends.values()].sort((a, b) => b.lastHeardAt - a.lastHeardAt);
}

export async function readFriend(id: string): Promise<Friend | undefined> {
  const [results, received] = await Promise.all([allResults(), listFriendResults()]);
  return friendsIn(results, reportIfPartial(received)).find((friend) => friend.id === id);
}

export const friendLink = (id: string): string => `#/records?friend=${id}`;
