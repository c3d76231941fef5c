import { knowledgeOf, MINE, SAFE } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { analyse } from '../deduction/odds.ts';
import { bestGuess } from '../guessing/guess.ts';
import type { Position } from '../position.ts';
import { type Proof, prove } from '../proofs/proof.ts';
import { type ProofStep, toCells } from '../proofs/proof-step.ts';

export type Hint =
  /**
   * Do `action` on `cell`, because of `step`. To dig or flag, the step leans only on flags that are provably right: a
   * mine that the way to a safe cell needs is hinted first. A wrong flag is pointed out at once, so its step may lean
   * on unmarked cells. `proof` is the whole way to the safe cell, and holds `step`.
   */
  | { action: 'dig' | 'flag' | 'unflag'; cell: number; step: ProofStep; proof: Proof }
  /** Nothing is provably safe (or, if `estimated`, nothing was found). The cell may carry a flag. */
  | { action: 'guess'; cell: number; odds: number; estimated: boolean };

/**
 * One small step for the player, near the cell `near` where several are equally simple. Flags are never trusted.
 * Undefined when only mines are covered; throws where no minefield fits the position.
 */
export function hintFor(
  counter: LayoutCounter,
  position: Position,
  flags: readonly number[] = [],
  near = 0,
): Hint | undefined {
  const knowledge = knowledgeOf(position);
  const analysis = analyse(counter, knowledge);
  const { odds, estimated } = analysis;
  const flagged = (wanted: number): number[] =>
    [...new Set(flags)].filter((cell) => knowledge.known[knowledge.spotOf(cell)] === wanted);
  const safe = toCells(knowledge, knowledge.safeSpots);
  if (safe.length === 0) {
    if (knowledge.unknownCount === 0) return undefined;
    const spot = bestGuess(counter, knowledge, analysis);
    return { action: 'guess', cell: knowledge.cellOf(spot), odds: odds[spot], estimated };
  }

  const wrong = flagged(SAFE);
  const proof = prove(counter, position, { odds, wanted: wrong.length > 0 ? wrong : safe, given: flagged(MINE), near });
  if (!proof) return { action: 'guess', cell: safe[0], odds: 0, estimated: true };
  const step = proof[wrong.length > 0 ? proof.length - 1 : 0];
  return { action: wrong.length > 0 ? 'unflag' : step.is === 'safe' ? 'dig' : 'flag', cell: step.cell, step, proof };
}
