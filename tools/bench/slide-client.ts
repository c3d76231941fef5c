import { applyMoves, type Board, isSolved, shapeOf } from '../../src/games/slide/rules/geometry.ts';
import type { Plan } from '../../src/games/slide/solver/plan.ts';
import { startEngine } from '../engine/client.ts';

export type Answer = Plan & { ms: number };

/** Asks a fresh engine, so that the first answer pays for the tables, and replays every answer. */
export async function solveAll(positions: readonly Board[]): Promise<Answer[]> {
  const engine = startEngine();
  const answers: Answer[] = [];
  try {
    for (const board of positions) {
      const answer = await engine.ask<Plan>({ task: 'slide-solve', ...shapeOf(board), tiles: board.tiles });
      const end = applyMoves(board, answer.moves);
      if (!end || !isSolved(end.tiles)) throw new Error(`The answer does not solve ${board.tiles}.`);
      answers.push(answer);
    }
  } finally {
    engine.close();
  }
  return answers;
}
