import { countBits } from '../deduction/bits.ts';
import { type Knowledge, knowledgeOf, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { analyse, deduceOrThrow } from '../deduction/odds.ts';
import type { Position } from '../position.ts';
import { bestGuess } from './guess.ts';

/** On a covered board, the cell with the fewest neighbours is likeliest to be an opening. */
function cornerOf(knowledge: Knowledge): number {
  const room = (spot: number): number => countBits(knowledge.unknownAround[spot]) || Infinity;
  return knowledge.cellOf(knowledge.spotsIn(UNKNOWN).reduce((best, spot) => (room(spot) < room(best) ? spot : best)));
}

/** The cells to dig next: some proven safe, else the one best guess. None where only mines are covered. */
export function nextDigs(counter: LayoutCounter, position: Position): number[] {
  const knowledge = knowledgeOf(position);
  const { cellCount } = knowledge;
  if (knowledge.unknownCount === cellCount && position.mineCount < cellCount) return [cornerOf(knowledge)];
  deduceOrThrow(knowledge);
  if (knowledge.safeSpots.length === 0) {
    const analysis = analyse(counter, knowledge);
    if (knowledge.safeSpots.length === 0 && knowledge.unknownCount > 0) {
      return [knowledge.cellOf(bestGuess(counter, knowledge, analysis))];
    }
  }
  return knowledge.safeSpots.map((spot) => knowledge.cellOf(spot));
}
