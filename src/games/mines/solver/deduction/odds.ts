import { impossiblePosition, type Position } from '../position.ts';
import { byShortChain, isCertain } from './chain.ts';
import { estimateOdds } from './estimate.ts';
import { type Knowledge, knowledgeOf, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import type { LayoutCounter } from './layout-counter.ts';
import { oddsBySpot, weigh } from './weigh.ts';

export interface Odds {
  /** Each cell's chance of a mine. Exactly 0 or 1 only where that is proven; open cells have 0. */
  odds: Float64Array;
  /** The position was past the work budget: odds are estimates, and some provable cells may not show as such. */
  estimated: boolean;
}

/** Like `Odds`, but by spot. */
export interface Analysis extends Odds {
  /** The logarithm of the number of minefields that fit; infinite where estimated. */
  logLayouts: number;
}

export function deduceOrThrow(knowledge: Knowledge): void {
  if (!knowledge.deduce()) throw impossiblePosition();
}

function settleShortChains(counter: LayoutCounter, knowledge: Knowledge): void {
  for (const spot of knowledge.spotsIn(UNKNOWN)) {
    const proven = knowledge.known[spot] === UNKNOWN && byShortChain(counter, knowledge, spot);
    if (!proven) continue;
    knowledge.settle(spot, proven === 'mine' ? MINE : SAFE);
    deduceOrThrow(knowledge);
  }
}

/** Works out the odds, and settles in `knowledge` all that they prove. */
export function analyse(counter: LayoutCounter, knowledge: Knowledge): Analysis {
  deduceOrThrow(knowledge);
  let weighing = weigh(counter, knowledge, knowledge.liveNumbers());
  if (weighing === 'too-hard') {
    // What short chains settle may cut the tangle into pieces that can be counted.
    settleShortChains(counter, knowledge);
    weighing = weigh(counter, knowledge, knowledge.liveNumbers());
  }
  if (weighing === 'impossible') throw impossiblePosition();
  if (weighing === 'too-hard') return { odds: estimateOdds(knowledge), estimated: true, logLayouts: Infinity };
  const { known } = knowledge;
  const odds = oddsBySpot(knowledge, weighing);
  for (let spot = 0; spot < known.length; spot++) {
    if (known[spot] === UNKNOWN && isCertain(odds[spot])) knowledge.settle(spot, odds[spot] === 1 ? MINE : SAFE);
  }
  deduceOrThrow(knowledge);
  return { odds, estimated: false, logLayouts: weighing.logLayouts };
}

/** Throws where no minefield fits the position. */
export function oddsOf(counter: LayoutCounter, position: Position): Odds {
  const knowledge = knowledgeOf(position);
  const { odds: bySpot, estimated } = analyse(counter, knowledge);
  return { odds: knowledge.gather(bySpot, new Float64Array(position.cells.length)), estimated };
}
