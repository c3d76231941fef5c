import { bestGuess } from './guess.ts';
import { knowledgeOf } from './knowledge.ts';
import type { LayoutCounter } from './layout-counter.ts';
import { analyse, deduceOrThrow } from './odds.ts';
import type { Position } from './position.ts';

/** The cells to dig next: some proven safe, else the one best guess. None where only mines are covered. */
export function nextDigs(counter: LayoutCounter, position: Position): number[] {
  const knowledge = knowledgeOf(position);
  // On a covered board, a corner is likeliest to be an opening.
  const cellCount = position.cells.length;
  if (knowledge.unknownCount === cellCount && position.mineCount < cellCount) return [0];
  deduceOrThrow(knowledge);
  if (knowledge.safeSpots.length === 0) {
    const analysis = analyse(counter, knowledge);
    if (knowledge.safeSpots.length === 0 && knowledge.unknownCount > 0) {
      return [knowledge.cellOf(bestGuess(counter, knowledge, analysis))];
    }
  }
  return knowledge.safeSpots.map((spot) => knowledge.cellOf(spot));
}
