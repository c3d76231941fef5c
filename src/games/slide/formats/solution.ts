import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { applyMoves, type Board, isSolved } from '../rules/geometry.ts';
import { MAX_SIDE } from '../rules/limits.ts';

/** `place` counts the moves as they are written, from 1, so `U2` is one. */
export type SolutionProblem =
  | { kind: 'not-a-move'; place: number; text: string }
  | { kind: 'illegal-move'; place: number; text: string }
  | { kind: 'move-after-end'; place: number; text: string }
  | { kind: 'unsolved' };

/** Reads `RU2RDLULD2`, in which a letter is the way that tiles go and a number how many of them, and plays it. */
export function readSolution(written: string, start: Board): Outcome<string[], SolutionProblem> {
  const pushes: string[] = [];
  let board = start;
  for (const [text, way, digits] of written.replace(/[\s,]/g, '').matchAll(/([UDLR])(\d{0,9})|./giu)) {
    const where = { place: pushes.length + 1, text: quoted(text) };
    const count = Number(digits || 1);
    if (!way || count === 0) return refuse({ kind: 'not-a-move', ...where });
    if (isSolved(board.tiles)) return refuse({ kind: 'move-after-end', ...where });
    const push = way.toUpperCase().repeat(Math.min(count, MAX_SIDE));
    const moved = applyMoves(board, push);
    if (!moved) return refuse({ kind: 'illegal-move', ...where });
    pushes.push(push);
    board = moved;
  }
  return isSolved(board.tiles) ? accept(pushes) : refuse({ kind: 'unsolved' });
}
