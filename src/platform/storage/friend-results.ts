import type { Day } from '../../core/day.ts';
import { type FriendResult, friendResultId, friendResultSchema } from '../../core/rounds.ts';
import type { Listing } from './listing.ts';
import { WrittenOnce } from './written-once.ts';

const FRIEND_RESULT = 'friend:';

export const friendResultKey = (result: FriendResult): string => FRIEND_RESULT + friendResultId(result);

const store = new WrittenOnce(FRIEND_RESULT, friendResultSchema, friendResultKey);

/** All of them, or those at one day's boards, in the order in which they came. */
export async function listFriendResults(day: Day | '' = ''): Promise<Listing<FriendResult>> {
  const { items, isWhole } = await store.list(FRIEND_RESULT + day);
  return { items: items.sort((a, b) => a.receivedAt - b.receivedAt), isWhole };
}

/** Adds those that are new, and changes none that is stored. */
export async function addFriendResults(results: readonly FriendResult[]): Promise<void> {
  if (results.length > 0) await store.add(results);
}

export async function removeFriendResults(friend: string): Promise<void> {
  const { items } = await store.list();
  await store.remove(items.filter(({ from }) => from.id === friend).map(friendResultKey));
}
