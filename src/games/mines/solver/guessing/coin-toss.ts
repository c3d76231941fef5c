import { countBits } from '../deduction/bits.ts';
import { type Knowledge, MINE, OUTSIDE, SHOWN, UNKNOWN } from '../deduction/knowledge.ts';

/** The cells that could tell two layouts apart, where `sides` gives +1 or -1 for the layout that mines each spot. */
function witnesses({ offsets, known }: Knowledge, sides: Map<number, number>): number[] {
  const balance = new Map<number, number>();
  for (const [spot, side] of sides) {
    for (const offset of offsets) balance.set(spot + offset, (balance.get(spot + offset) ?? 0) + side);
  }
  const found: number[] = [];
  for (const [spot, difference] of balance) {
    if (difference !== 0 && !sides.has(spot) && known[spot] !== MINE && known[spot] !== OUTSIDE) found.push(spot);
  }
  return found;
}

/** A cell of a run of either-or pairs that no number, now or later, and no mine count can decide. */
export function findLinkedToss(knowledge: Knowledge): number | undefined {
  const seen = new Set<number>();
  const isLink = (number: number): boolean => countBits(knowledge.unknownAround[number]) === 2;
  for (const number of knowledge.liveNumbers().filter(isLink)) {
    const [first] = knowledge.around(number, UNKNOWN);
    if (seen.has(first)) continue;
    const sides = new Map([[first, 1]]);
    let surplus = 0;
    for (const [spot, side] of sides) {
      seen.add(spot);
      surplus += side;
      for (const link of knowledge.around(spot, SHOWN).filter(isLink)) {
        for (const other of knowledge.around(link, UNKNOWN)) if (other !== spot) sides.set(other, -side);
      }
    }
    if (surplus === 0 && witnesses(knowledge, sides).length === 0) return first;
  }
  return undefined;
}

/** Two cells side by side that end as a coin toss if one of them and all the `deciders` are mines. */
export interface Twins {
  first: number;
  second: number;
  deciders: number[];
}

/** The twins on the frontier that no shown number tells apart and that at most two unknown cells could. */
export function findTwins(knowledge: Knowledge): Twins[] {
  const { known, offsets, sideOffsets } = knowledge;
  // For each way to a twin, the offsets of the spots that touch only one of the two.
  const ways = sideOffsets.map((along) => {
    const [ours, theirs] = [
      [0, ...offsets],
      [along, ...offsets.map((offset) => offset + along)],
    ];
    return {
      along,
      telling: [...ours, ...theirs].filter((offset) => ours.includes(offset) !== theirs.includes(offset)),
    };
  });
  const found: Twins[] = [];
  for (const first of knowledge.spotsIn(UNKNOWN)) {
    if (!knowledge.touches(first, SHOWN)) continue;
    for (const { along, telling } of ways) {
      const second = first + along;
      if (known[second] !== UNKNOWN) continue;
      const deciders: number[] = [];
      for (const offset of telling) {
        if (known[first + offset] !== MINE && known[first + offset] !== OUTSIDE) deciders.push(first + offset);
      }
      if (deciders.length <= 2 && deciders.every((spot) => known[spot] === UNKNOWN)) {
        found.push({ first, second, deciders });
      }
    }
  }
  return found;
}
