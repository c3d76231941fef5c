import type { Job } from '../../../core/job.ts';

// An order says which of a pattern's tiles comes first, second, … in reading order. The orders of fewer than six
// tiles have the lowest numbers, so all patterns share these tables.

const MOST_TILES = 6;

/** At `hop << 10 | order`: the order after a tile moves. */
export const HOPS = new Uint16Array((MOST_TILES * MOST_TILES) << 10);
/** At `order << 3 | member`: that tile's rank in reading order. */
export const RANKS = new Uint8Array(1 << 13);

export const hopOf = (oldRank: number, newRank: number): number => oldRank * MOST_TILES + newRank;

export const keepsRank = (hop: number): boolean => hop % (MOST_TILES + 1) === 0;

export const countOrders = (tileCount: number): number => (tileCount > 1 ? tileCount * countOrders(tileCount - 1) : 1);

/** The Lehmer code of the members, listed in reading order. */
export function orderOf(members: readonly number[]): number {
  let order = 0;
  for (let rank = members.length - 1; rank > 0; rank--) {
    order *= rank + 1;
    for (let earlier = 0; earlier < rank; earlier++) if (members[earlier] > members[rank]) order++;
  }
  return order;
}

function listOrders(count: number): number[][] {
  if (count === 0) return [[]];
  return listOrders(count - 1).flatMap((members) =>
    Array.from({ length: count }, (_, rank) => [...members.slice(0, rank), count - 1, ...members.slice(rank)]),
  );
}

/** Fills in the tables for patterns of this many tiles. What it writes is the same every time. */
export function* prepareOrders(tileCount: number): Job<void> {
  const orders = listOrders(tileCount);
  for (let oldRank = 0; oldRank < tileCount; oldRank++) {
    for (const members of orders) {
      const order = orderOf(members);
      RANKS[(order << 3) | members[oldRank]] = oldRank;
      for (let newRank = 0; newRank < tileCount; newRank++) {
        const hopped = [...members];
        hopped.splice(newRank, 0, hopped.splice(oldRank, 1)[0]);
        HOPS[(hopOf(oldRank, newRank) << 10) | order] = orderOf(hopped);
      }
    }
    yield;
  }
}
