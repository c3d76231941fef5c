import { applyMoves, isSolved, sizeOf, type Tiles } from '../../src/games/slide/rules/geometry.ts';
import type { Plan } from '../../src/games/slide/solver/plan.ts';
import { startEngine } from '../engine/client.ts';

export type Answer = Plan & { ms: number };

/** Asks a fresh engine, so that the first answer pays for the tables, and replays every answer. */
export async function solveAll(positions: readonly Tiles[]): Promise<Answer[]> {
  const engine = startEngine();
  const answers: Answer[] = [];
  try {
    for (const tiles of positions) {
      const answer = await engine.ask<Plan>({ task: 'slide-solve', size: sizeOf(tiles), tiles });
      const end = applyMoves(tiles, answer.moves);
      if (!end || !isSolved(end)) throw new Error(`The answer does not solve ${tiles}.`);
      answers.push(answer);
    }
  } finally {
    engine.close();
  }
  return answers;
}
