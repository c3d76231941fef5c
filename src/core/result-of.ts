import { RUN_FORMAT } from './fields.ts';
import { type Playhead, performanceAt } from './playhead.ts';
import { factsOf } from './purpose.ts';
import type { Result } from './result.ts';
import { boardHash, type Rules } from './rules.ts';
import type { Run } from './run.ts';

export function resultOf<Setup, State>(
  rules: Rules<Setup, State>,
  { id, game, setup, purpose, counts, time }: Run<Setup>,
  head: Playhead<State>,
  endedAt: number,
): Result {
  return {
    format: RUN_FORMAT,
    id,
    game,
    level: factsOf(purpose).level ?? rules.level(setup),
    // A rival's moves are in the replay, and results are kept for good.
    purpose:
      'rival' in purpose && purpose.rival ? { ...purpose, rival: { ...purpose.rival, log: undefined } } : purpose,
    counts,
    board: boardHash(rules, setup),
    endedAt,
    ...performanceAt(rules, head),
    time,
  };
}
