import type { Day } from '../../core/day.ts';
import { type FriendResult, friendResultId, friendResultSchema } from '../../core/rounds.ts';
import { addOnce } from './add-once.ts';
import { changeDatabase, readAllDatabase } from './database.ts';
import { type Listing, listing } from './listing.ts';

const FRIEND_RESULT = 'friend:';

export const friendResultKey = (result: FriendResult): string => FRIEND_RESULT + friendResultId(result);

/** Those that the database refused last until the page closes. */
const unsaved = new Map<string, FriendResult>();

/** All of them, or those at one day's boards, in the order in which they came. */
export async function listFriendResults(day: Day | '' = ''): Promise<Listing<FriendResult>> {
  const prefix = FRIEND_RESULT + day;
  const atHand = [...unsaved].flatMap(([key, result]) => (key.startsWith(prefix) ? result : []));
  const { items, isWhole } = await listing(atHand, readAllDatabase(prefix, friendResultSchema));
  const byKey = new Map(items.map((result) => [friendResultKey(result), result]));
  return { items: [...byKey.values()].sort((a, b) => a.receivedAt - b.receivedAt), isWhole };
}

/** Adds those that are new, and changes none that is stored. */
export async function addFriendResults(results: readonly FriendResult[]): Promise<void> {
  if (results.length === 0) return;
  for (const result of results) if (!unsaved.has(friendResultKey(result))) unsaved.set(friendResultKey(result), result);
  await addOnce(FRIEND_RESULT, unsaved);
}

export async function removeFriendResults(friend: string): Promise<void> {
  const keys = (await listFriendResults()).items.filter(({ from }) => from.id === friend).map(friendResultKey);
  for (const key of keys) unsaved.delete(key);
  await changeDatabase(keys.map((key) => [key, undefined]));
}
