import { type Made, madeSchema } from '../../core/made.ts';
import type { Listing } from './listing.ts';
import { WrittenOnce } from './written-once.ts';

export const MADE = 'made:';

const store = new WrittenOnce<Made>(MADE, madeSchema, ({ id }) => MADE + id);

/** The latest first. */
export async function listMade(): Promise<Listing<Made>> {
  const { items, isWhole } = await store.list();
  return { items: items.sort((a, b) => b.addedAt - a.addedAt), isWhole };
}

/** Adds one that is new, and changes none that is stored. */
export const addMade = (made: Made): Promise<void> => store.add([made]);

export const removeMade = (id: string): Promise<void> => store.remove([MADE + id]);
