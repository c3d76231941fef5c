import { knowledgeOf, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import type { LayoutCounter } from './layout-counter.ts';
import { analyse, deduceOrThrow } from './odds.ts';
import { NO_NUMBER, type Position } from './position.ts';
import { type Proof, prove } from './proof.ts';
import { toCells } from './proof-step.ts';

export type Verdict =
  | { kind: 'proven-safe' }
  /** `why` proves the mine. `safeMove` ends at a safe cell, if there was one. Either is absent past the work budget. */
  | { kind: 'provable-mine'; why?: Proof; safeMove?: Proof }
  | { kind: 'needless-guess'; odds: number; estimated: boolean; safeMove?: Proof }
  /** `lowestOdds` are those of the safest cell. If `estimated`, a safe cell may have been missed. */
  | { kind: 'forced-guess'; odds: number; estimated: boolean; lowestOdds: number };

/**
 * Judges digging `cell`, from the position before the dig. Flags only shorten the proofs, where provably right.
 * It does not know that a first tap is made safe. Throws where no minefield fits the position.
 */
export function judgeDig(
  counter: LayoutCounter,
  position: Position,
  cell: number,
  flags: readonly number[] = [],
): Verdict {
  if (position.cells[cell] !== NO_NUMBER) return { kind: 'proven-safe' };
  const knowledge = knowledgeOf(position);
  const { known } = knowledge;
  const spot = knowledge.spotOf(cell);
  deduceOrThrow(knowledge);
  const analysis = known[spot] === SAFE ? undefined : analyse(counter, knowledge);
  if (!analysis || known[spot] === SAFE) return { kind: 'proven-safe' };

  const { odds, estimated } = analysis;
  const given = [...new Set(flags)].filter((flag) => flag !== cell && known[knowledge.spotOf(flag)] === MINE);
  const proofOf = (wanted: number[]): Proof | undefined =>
    wanted.length > 0 ? prove(counter, position, { odds, wanted, given, near: cell }) : undefined;
  const safe = toCells(knowledge, knowledge.safeSpots);
  if (known[spot] === MINE) return { kind: 'provable-mine', why: proofOf([cell]), safeMove: proofOf(safe) };
  if (safe.length > 0) return { kind: 'needless-guess', odds: odds[spot], estimated, safeMove: proofOf(safe) };
  const lowestOdds = knowledge.spotsIn(UNKNOWN).reduce((lowest, other) => Math.min(lowest, odds[other]), 1);
  return { kind: 'forced-guess', odds: odds[spot], estimated, lowestOdds };
}
