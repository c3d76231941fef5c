import { expect, test } from 'vitest';
import { dealNoGuess } from '../../../../src/games/mines/solver/dealing/deal.ts';
import { decidedBy } from '../../../../src/games/mines/solver/deduction/chain.ts';
import { knowledgeOf } from '../../../../src/games/mines/solver/deduction/knowledge.ts';
import { LayoutCounter } from '../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { analyse, oddsOf } from '../../../../src/games/mines/solver/deduction/odds.ts';
import { weigh } from '../../../../src/games/mines/solver/deduction/weigh.ts';
import { nextDigs } from '../../../../src/games/mines/solver/guessing/next-digs.ts';
import { hintFor } from '../../../../src/games/mines/solver/hints/hint.ts';
import { judgeDig } from '../../../../src/games/mines/solver/hints/verdict.ts';
import { NO_NUMBER } from '../../../../src/games/mines/solver/position.ts';
import { scattered } from './samples.ts';

const SPEC = { width: 9, height: 8, mineCount: 18 };
const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);
const position = (seed: number) => scattered(SPEC.width, SPEC.height, SPEC.mineCount, 0.25, seed);

function deduced(seed: number) {
  const knowledge = knowledgeOf(position(seed));
  knowledge.deduce();
  return [knowledge, knowledge.liveNumbers()] as const;
}

test.each(
  Object.entries({
    knowledgeOf: (_, seed) => knowledgeOf(position(seed)),
    count: (counter, seed) => counter.count(...deduced(seed)),
    decidedBy: (counter, seed) => decidedBy(counter, ...deduced(seed)),
    weigh: (counter, seed) => weigh(counter, ...deduced(seed)),
    analyse: (counter, seed) => analyse(counter, knowledgeOf(position(seed))),
    oddsOf: (counter, seed) => oddsOf(counter, position(seed)),
    nextDigs: (counter, seed) => nextDigs(counter, position(seed)),
    hintFor: (counter, seed) => hintFor(counter, position(seed)),
    judgeDig: (counter, seed) => judgeDig(counter, position(seed), position(seed).cells.indexOf(NO_NUMBER)),
    dealNoGuess: (counter, seed) => dealNoGuess(counter, { ...SPEC, start: 0, seed, logic: 'tricky' }),
  }),
)('what %s returns is not changed by later calls, and owes nothing to earlier ones', (_, ask) => {
  const counter = new LayoutCounter();
  // Copied at once, and asked in the opposite order.
  const copies = SEEDS.toReversed()
    .map((seed) => structuredClone(ask(counter, seed)))
    .toReversed();
  const kept = SEEDS.map((seed) => ask(counter, seed));
  expect(structuredClone(kept)).toEqual(copies);
  expect(copies).not.toEqual(SEEDS.map(() => copies[0]));
});
