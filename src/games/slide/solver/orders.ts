import type { Job } from '../../../core/job.ts';

// An order says which of a pattern's tiles comes first, second, … in reading order; a tile's place in it is its rank.
// A move up or down can pass other tiles of the pattern, and a hop is that change from one rank to another.

const MOST_TILES = 6;

/** The orders of fewer tiles have the lowest numbers, so the tables of the largest pattern serve the smaller too. */
export interface OrderTables {
  /** At `hop << 10 | order`: the order after a tile moves. */
  hops: Uint16Array;
  /** At `order << 3 | member`: that tile's rank. */
  ranks: Uint8Array;
}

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

export function* buildOrderTables(tileCount: number): Job<OrderTables> {
  const hops = new Uint16Array((MOST_TILES * MOST_TILES) << 10);
  const ranks = new Uint8Array(countOrders(tileCount) << 3);
  const orders = listOrders(tileCount);
  for (let oldRank = 0; oldRank < tileCount; oldRank++) {
    for (const members of orders) {
      const order = orderOf(members);
      ranks[(order << 3) | members[oldRank]] = oldRank;
      for (let newRank = 0; newRank < tileCount; newRank++) {
        const hopped = [...members];
        hopped.splice(oldRank, 1);
        hopped.splice(newRank, 0, members[oldRank]);
        hops[(hopOf(oldRank, newRank) << 10) | order] = orderOf(hopped);
      }
    }
    yield;
  }
  return { hops, ranks };
}
