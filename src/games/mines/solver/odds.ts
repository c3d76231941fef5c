import { shortChainDecides } from './chain.ts';
import { estimateOdds } from './estimate.ts';
import { type Knowledge, knowledgeOf, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { impossiblePosition, type Position } from './position.ts';
import { tally } from './tally.ts';
import { weigh, weighedOdds } from './weigh.ts';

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

function settleCertain(knowledge: Knowledge, spot: number, odds: number): void {
  if (odds === 0) knowledge.settle(spot, SAFE);
  else if (odds === 1) knowledge.settle(spot, MINE);
}

export function deduceOrThrow(knowledge: Knowledge): void {
  if (!knowledge.deduce()) throw impossiblePosition();
}

function settleShortChains(knowledge: Knowledge): void {
  for (const spot of knowledge.spotsIn(UNKNOWN)) {
    if (knowledge.state[spot] !== UNKNOWN || !shortChainDecides(knowledge, spot)) continue;
    settleCertain(knowledge, spot, tally.odds[spot]);
    deduceOrThrow(knowledge);
  }
}

/** Works out the odds, and settles in `knowledge` all that they prove. */
export function analyse(knowledge: Knowledge): Analysis {
  deduceOrThrow(knowledge);
  let weighing = weigh(knowledge, knowledge.liveNumbers());
  if (weighing === 'too-hard') {
    // What short chains settle may cut the tangle into pieces that can be counted.
    settleShortChains(knowledge);
    weighing = weigh(knowledge, knowledge.liveNumbers());
  }
  if (weighing === 'impossible') throw impossiblePosition();
  const { state } = knowledge;
  const odds = new Float64Array(state.length);
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] === MINE) odds[spot] = 1;
    else if (state[spot] === UNKNOWN && weighing !== 'too-hard') {
      odds[spot] = weighedOdds(weighing, spot);
      settleCertain(knowledge, spot, odds[spot]);
    }
  }
  deduceOrThrow(knowledge);
  if (weighing !== 'too-hard') return { odds, estimated: false, logLayouts: weighing.logLayouts };
  estimateOdds(knowledge, odds);
  return { odds, estimated: true, logLayouts: Infinity };
}

/** Throws where no minefield fits the position. */
export function oddsOf(position: Position): Odds {
  const knowledge = knowledgeOf(position);
  const { odds: bySpot, estimated } = analyse(knowledge);
  const odds = new Float64Array(position.cells.length);
  for (let cell = 0; cell < odds.length; cell++) odds[cell] = bySpot[knowledge.spotOf(cell)];
  return { odds, estimated };
}
