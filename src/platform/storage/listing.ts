import { storageTrouble } from './trouble.ts';

/** What both stores hold of one kind. Where the database fails it is only the part at hand, and must say so. */
export interface Listing<Item> {
  items: Item[];
  isWhole: boolean;
}

export async function listing<Item>(
  atHand: Item[],
  stored: Promise<{ values(): Iterable<Item> }>,
): Promise<Listing<Item>> {
  try {
    return { items: [...atHand, ...(await stored).values()], isWhole: true };
  } catch {
    return { items: atHand, isWhole: false };
  }
}

export function reportFailedRead(): undefined {
  storageTrouble.emit('noDatabase');
}

export function reportIfPartial<Item>({ items, isWhole }: Listing<Item>): Item[] {
  if (!isWhole) reportFailedRead();
  return items;
}
