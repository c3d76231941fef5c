import { allCells } from '../../rules/geometry.ts';
import { knowledgeOf, SAFE } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { deduceOrThrow } from '../deduction/odds.ts';
import { NO_NUMBER, type Position } from '../position.ts';
import type { Proof } from '../proofs/proof.ts';
import { Provable } from '../proofs/provable.ts';

export type Verdict<Reason = Proof> =
  | { kind: 'proven-safe' }
  /** `why` proves the mine. `safeMove` ends at the nearest safe cell, if any. Either is absent past the work budget. */
  | { kind: 'provable-mine'; why?: Reason; safeMove?: Reason }
  | { kind: 'needless-guess'; odds: number; estimated: boolean; safeMove?: Reason }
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
  deduceOrThrow(knowledge);
  // Most digs need no counting of layouts.
  if (knowledge.known[knowledge.spotOf(cell)] === SAFE) return { kind: 'proven-safe' };
  const provable = new Provable(counter, position, flags);
  const { safe, mines, estimated } = provable;
  if (safe.includes(cell)) return { kind: 'proven-safe' };
  if (mines.includes(cell)) {
    const why = provable.proofOf([cell]);
    const last = why?.at(-1);
    // The cells that two numbers share are part of the reason, and must stay in doubt.
    return {
      kind: 'provable-mine',
      why,
      safeMove: provable.nearestMove(cell, last?.kind === 'two' ? last.shared : []),
    };
  }
  const odds = provable.oddsAt(cell);
  if (safe.length > 0) return { kind: 'needless-guess', odds, estimated, safeMove: provable.nearestMove(cell) };
  let lowestOdds = odds;
  for (const other of allCells(position)) {
    if (position.cells[other] === NO_NUMBER) lowestOdds = Math.min(lowestOdds, provable.oddsAt(other));
  }
  return { kind: 'forced-guess', odds, estimated, lowestOdds };
}
