import type { Job } from '../../../../../core/job.ts';
import type { Recording } from '../../../../../core/run.ts';
import { courseOf } from '../../../rules/course.ts';
import { type Board, heightOf, isSolved } from '../../../rules/geometry.ts';
import { boardOf, type Setup } from '../../../rules/setup.ts';
import type { Order } from '../../../rules/splits.ts';
import { play } from '../board.ts';
import { lineInHand, nextStep, stepsUntil } from '../method.ts';
import type { LineKind } from '../progress.ts';

/** A game that is the method's own went by rows, even where a column fell into place first by chance. */
export function knownOrderOf(recording: Recording<Setup>): Order | undefined {
  const start = boardOf(recording.setup);
  // Two rows go column by column.
  if (heightOf(start) === 2) return undefined;
  let rest = courseOf(recording)
    .map(({ push }) => push)
    .join('');
  for (const { moves } of stepsUntil(start)) {
    if (moves.startsWith(rest)) return 'rows';
    if (!rest.startsWith(moves)) break;
    rest = rest.slice(moves.length);
  }
  return undefined;
}

/** Whether hints could have given each of these moves. A hint keeps to its line, or changes to the one in hand. */
export function* followsMethod(start: Board, moves: string): Job<boolean> {
  let board = start;
  let lines: LineKind[] = ['row', 'column'];
  for (const move of moves) {
    if (isSolved(board.tiles)) return false;
    lines = [...new Set([...lines, lineInHand(board)])].filter((line) => nextStep(board, line).moves[0] === move);
    if (lines.length === 0) return false;
    board = play(board, move);
    yield;
  }
  return true;
}
