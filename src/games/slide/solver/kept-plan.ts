import { applyMoves, type Board, isSolved, reverseMoves, type Way, withoutBacktracking } from '../rules/geometry.ts';
import type { Plan } from './plan.ts';

// Hints come from one kept plan, never straight from the solver: two unproven plans could send a player back and
// forth for ever. A followed hint shortens the kept plan, and nothing but another move lengthens it.

export const hintOf = (plan: Plan): Way | undefined => plan.moves[0] as Way | undefined;

/** The plan after the player's moves, undos included. Off the plan, it leads back the way they came. */
export function followPlan(plan: Plan, played: string): Plan {
  const moves = withoutBacktracking(reverseMoves(played) + plan.moves);
  return { moves, optimal: moves === '' || (plan.optimal && plan.moves.startsWith(withoutBacktracking(played))) };
}

/** The plan to keep for a board: the offered one only if it solves it, and in fewer moves than the kept one. */
export function choosePlan(board: Board, kept: Plan | undefined, offered: Plan): Plan | undefined {
  const end = applyMoves(board, offered.moves);
  if (!end || !isSolved(end.tiles)) return kept;
  if (!kept || offered.moves.length < kept.moves.length) return offered;
  return offered.optimal ? { ...kept, optimal: offered.moves.length === kept.moves.length } : kept;
}
