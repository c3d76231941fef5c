import { type Knowledge, MAX_SPOTS, MINE, UNKNOWN } from './knowledge.ts';
import { type Count, chanceOf, type Group, type LayoutCounter } from './layout-counter.ts';

/** Possible totals never weigh less, so no product rounds to zero and a zero always means "impossible". */
const TINY = 1e-150;
/** With no more unknown cells than this, every ratio of counts is above `TINY` as it stands. */
const UNTILTED_CELLS = 480;
/** What weighing a group costs, in the counter's units of work. */
const GROUP_WORK = 16;

const logFactorials = new Float64Array(MAX_SPOTS);
for (let count = 2; count < MAX_SPOTS; count++) logFactorials[count] = logFactorials[count - 1] + Math.log(count);

export interface Weighing extends Count {
  /** The logarithm of the number of whole minefields that fit. */
  logLayouts: number;
  /** The odds of `spots`, in their order. */
  spotOdds: number[];
  /** The odds of each cell that touches none of the numbers. */
  restOdds: number;
}

const keepPossible = (weight: number): number => (weight > 0 && weight < TINY ? TINY : weight);

/** Turns logarithms into shares of 1, in place, and returns the logarithm of their sum. */
function normalise(logs: number[]): number {
  let peak = -Infinity;
  for (const log of logs) peak = Math.max(peak, log);
  let sum = 0;
  for (let index = 0; index < logs.length; index++) {
    logs[index] = logs[index] === -Infinity ? 0 : Math.max(Math.exp(logs[index] - peak), TINY);
    sum += logs[index];
  }
  for (let index = 0; index < logs.length; index++) logs[index] /= sum;
  return peak + Math.log(sum);
}

function tiltedLogs({ least, layouts }: Group, tilt: number): number[] {
  const logs: number[] = [];
  for (let extra = 0; extra < layouts.length; extra++) logs.push(Math.log(layouts[extra]) + (least + extra) * tilt);
  return logs;
}

/**
 * Weighing every mine by e^tilt changes no odds, as all minefields have equally many. The tilt that makes the true
 * total the expected one brings the totals that matter into the range of a double.
 */
function findTilt(counter: LayoutCounter, groups: Group[], restCells: number, minesLeft: number): number {
  let tilt = 0;
  for (let step = 16; step > 0.001; step /= 2) {
    let expected = restCells / (1 + Math.exp(-tilt));
    for (const group of groups) {
      const shares = tiltedLogs(group, tilt);
      normalise(shares);
      for (let extra = 0; extra < shares.length; extra++) expected += shares[extra] * (group.least + extra);
    }
    counter.work += GROUP_WORK * groups.length;
    tilt += expected < minesLeft ? step : -step;
  }
  return tilt;
}

function convolve(first: number[], second: number[]): number[] {
  const sums: number[] = [];
  for (let total = 0; total < first.length + second.length - 1; total++) {
    let sum = 0;
    for (let part = Math.max(0, total - first.length + 1); part <= total && part < second.length; part++) {
      sum += first[total - part] * second[part];
    }
    sums.push(keepPossible(sum));
  }
  return sums;
}

/** For each shift of `short` along `long`, the sum of their products. */
function correlate(long: number[], short: number[]): number[] {
  const sums: number[] = [];
  for (let shift = 0; shift + short.length <= long.length; shift++) {
    let sum = 0;
    for (let index = 0; index < short.length; index++) sum += short[index] * long[shift + index];
    sums.push(keepPossible(sum));
  }
  return sums;
}

/** Exact odds from these numbers and the count of mines left, which ties the groups and the other cells together. */
export function weigh(
  counter: LayoutCounter,
  knowledge: Knowledge,
  numbers: readonly number[],
): Weighing | 'impossible' | 'too-hard' {
  const count = counter.count(knowledge, numbers);
  if (typeof count === 'string') return count;
  const { spots, groups } = count;
  counter.work += GROUP_WORK * groups.length;
  const restCells = knowledge.unknownCount - spots.length;
  const tilt = knowledge.unknownCount > UNTILTED_CELLS ? findTilt(counter, groups, restCells, knowledge.minesLeft) : 0;
  let logScale = -tilt * knowledge.minesLeft;
  let spareMines = knowledge.minesLeft;

  // Totals are indexed by the mines beyond the fewest possible. `before[g]` covers the groups before g.
  const shares: number[][] = [];
  const before = [[1]];
  for (let index = 0; index < groups.length; index++) {
    shares.push(tiltedLogs(groups[index], tilt));
    logScale += normalise(shares[index]);
    spareMines -= groups[index].least;
    before.push(convolve(before[index], shares[index]));
    counter.work += before[index + 1].length;
  }

  const counted = before[groups.length];
  // `after` covers what comes after a group: at first only the cells that touch no number, then ever more groups.
  let after: number[] = [];
  for (let extra = 0; extra < counted.length; extra++) {
    const mines = spareMines - extra;
    const fits = mines >= 0 && mines <= restCells && counted[extra] > 0;
    after.push(
      fits
        ? logFactorials[restCells] - logFactorials[mines] - logFactorials[restCells - mines] + mines * tilt
        : -Infinity,
    );
  }
  const logRest = normalise(after);
  if (logRest === -Infinity) return 'impossible';
  let total = 0;
  let restMines = 0;
  let restSafe = 0;
  for (let extra = 0; extra < counted.length; extra++) {
    const weight = counted[extra] * after[extra];
    total += weight;
    restMines += weight * (spareMines - extra);
    restSafe += weight * (restCells - spareMines + extra);
  }

  const groupWeights = new Array<number[]>(groups.length);
  for (let index = groups.length - 1; index >= 0; index--) {
    const { layouts } = groups[index];
    // What everything else weighs for each total of this group, and from that, what one of its layouts does.
    const weights = correlate(after, before[index]);
    for (let extra = 0; extra < layouts.length; extra++) {
      const share = (weights[extra] * shares[index][extra]) / total;
      weights[extra] = share > 0 ? Math.max(share / layouts[extra], TINY * TINY) : 0;
    }
    groupWeights[index] = weights;
    after = correlate(after, shares[index]);
  }
  return {
    spots,
    groups,
    logLayouts: logScale + logRest + Math.log(total),
    spotOdds: counter.oddsWith(groupWeights),
    restOdds: chanceOf(restMines, restSafe),
  };
}

/** One unknown spot's odds. */
export const oddsAt = ({ spots, spotOdds, restOdds }: Weighing, spot: number): number =>
  spots.includes(spot) ? spotOdds[spots.indexOf(spot)] : restOdds;

/** By spot: the odds of the unknown ones, 1 for the known mines and 0 for the rest. */
export function oddsBySpot({ known }: Knowledge, { spots, spotOdds, restOdds }: Weighing): Float64Array {
  const odds = new Float64Array(known.length);
  for (let spot = 0; spot < known.length; spot++) {
    if (known[spot] === MINE) odds[spot] = 1;
    else if (known[spot] === UNKNOWN) odds[spot] = restOdds;
  }
  for (let index = 0; index < spots.length; index++) odds[spots[index]] = spotOdds[index];
  return odds;
}
