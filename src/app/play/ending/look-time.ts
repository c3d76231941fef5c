import { isOver } from '../../../core/rules.ts';
import type { Runner } from '../../../core/runner.ts';

const LOOK_TIME = 800;
/** Two players have to find out who has won. */
const MATCH_LOOK_TIME = 2000;

/** The time after a game's end to see what happened, and for a finger that was still playing to stop. */
export const lookTimeOf = (runner: Runner): number => (runner.resultAt(0).match ? MATCH_LOOK_TIME : LOOK_TIME);

/** Returns the way to ask whether that time is running. A run that came on screen finished has none. */
export function watchLookTime(runner: Runner): () => boolean {
  let endsAt = Number.NEGATIVE_INFINITY;
  runner.on('phase', (phase) => {
    if (isOver(phase)) endsAt = performance.now() + lookTimeOf(runner);
  });
  return () => performance.now() < endsAt;
}
