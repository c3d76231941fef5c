import { distance } from '../../rules/geometry.ts';
import { isCertain } from '../deduction/chain.ts';
import { knowledgeOf, MINE, SAFE, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import type { Position } from '../position.ts';
import { StepFinder } from './find-steps.ts';
import type { ProofStep } from './proof-step.ts';

/** A proof that is one step shorter is worth looking this many cells further. */
const STEP_COST = 3;
const MOST_COMPARED = 24;

export interface Goal {
  /** The position's odds, by spot. */
  odds: Float64Array;
  /** Provable cells: the proof is of whichever comes easiest. */
  wanted: readonly number[];
  /** Provable mines that need no explaining. */
  given: readonly number[];
  /** Breaks ties. */
  near: number;
}

/** Steps in order, each leaning only on the given mines and on steps before it. The last proves the cell sought. */
export type Proof = ProofStep[];

/** The steps that `last` rests on, each turned to the cell that it is needed for, and then `last`. */
function traceBack(last: ProofStep, reasons: Map<number, ProofStep>): Proof {
  const needed = new Map<ProofStep, number>([[last, last.cell]]);
  for (const { leansOn } of needed.keys()) {
    for (const cell of [...leansOn.mines, ...leansOn.safe]) {
      const reason = reasons.get(cell);
      if (reason && !needed.has(reason)) needed.set(reason, cell);
    }
  }
  const earlier = [...new Set(reasons.values())].filter((step) => needed.has(step));
  return [...earlier.map((step) => turnTo(step, needed.get(step) as number)), last];
}

const turnTo = (step: ProofStep, cell: number): ProofStep => ({
  ...step,
  cell,
  is: step.safe.includes(cell) ? 'safe' : 'mine',
});

/** Deduces in rounds, simplest kind first, until a wanted cell is proven. Fails only past the work budget. */
export function prove(
  counter: LayoutCounter,
  position: Position,
  { odds, wanted, given, near }: Goal,
): Proof | undefined {
  const knowledge = knowledgeOf(position);
  for (const cell of given) knowledge.settle(knowledge.spotOf(cell), MINE);
  const away = (cell: number): number => distance(position, near, cell);
  const nearestFirst = (spots: number[]): number[] =>
    spots.sort((a, b) => away(knowledge.cellOf(a)) - away(knowledge.cellOf(b)));
  const isWanted = new Set(wanted);
  const wantedSpots = nearestFirst(wanted.map((cell) => knowledge.spotOf(cell)));
  const provable = nearestFirst(knowledge.spotsIn(UNKNOWN).filter((spot) => isCertain(odds[spot])));
  const finder = new StepFinder(counter, knowledge, position);
  const reasons = new Map<number, ProofStep>();

  for (;;) {
    const steps = finder.find(
      provable.filter((spot) => knowledge.known[spot] === UNKNOWN),
      wantedSpots,
    );
    if (steps.length === 0) return undefined;
    const cost = (proof: Proof): number => STEP_COST * proof.length + away(proof[proof.length - 1].cell);
    const [best] = steps
      .flatMap((step) =>
        [...step.safe, ...step.mines].filter((cell) => isWanted.has(cell)).map((cell) => ({ step, cell })),
      )
      .sort((a, b) => away(a.cell) - away(b.cell))
      .slice(0, MOST_COMPARED)
      .map(({ step, cell }) => traceBack(turnTo(step, cell), reasons))
      .sort((a, b) => cost(a) - cost(b));
    if (best) return best;
    for (const step of steps) {
      for (const cell of [...step.mines, ...step.safe]) {
        if (reasons.has(cell)) continue;
        reasons.set(cell, step);
        knowledge.settle(knowledge.spotOf(cell), odds[knowledge.spotOf(cell)] ? MINE : SAFE);
      }
    }
  }
}
