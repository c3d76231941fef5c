import { type Knowledge, SHOWN, UNKNOWN } from './knowledge.ts';
import { tally } from './tally.ts';

/** How many numbers around a cell a player can fairly be asked to look through. */
export const SHORT_CHAIN = 8;

export const isCertain = (odds: number): boolean => odds === 0 || odds === 1;

/** Up to `limit` numbers linked to an unknown spot by shared cells, nearest first. */
export function linkedNumbers(knowledge: Knowledge, spot: number, limit: number): number[] {
  const numbers = new Set<number>();
  const cells = new Set([spot]);
  for (const cell of cells) {
    for (const number of knowledge.around(cell, SHOWN)) {
      if (numbers.has(number)) continue;
      if (numbers.add(number).size === limit) return [...numbers];
      for (const other of knowledge.around(number, UNKNOWN)) cells.add(other);
    }
  }
  return [...numbers];
}

/** Leaves in `tally.odds` what these numbers say without the mine count. False where that cannot be worked out. */
export function tallyAlone(knowledge: Knowledge, numbers: readonly number[]): boolean {
  if (tally.count(knowledge, numbers) !== 'done') return false;
  for (const group of tally.groups) group.weights.fill(1);
  tally.spread();
  return true;
}

/** Whether these numbers alone decide a spot. If so, `tally.odds` says which way. */
export const chainDecides = (knowledge: Knowledge, numbers: readonly number[], spot: number): boolean =>
  tallyAlone(knowledge, numbers) && tally.covers(spot) && isCertain(tally.odds[spot]);

export const shortChainDecides = (knowledge: Knowledge, spot: number): boolean =>
  chainDecides(knowledge, linkedNumbers(knowledge, spot, SHORT_CHAIN), spot);
