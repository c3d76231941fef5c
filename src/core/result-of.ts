import { type Playhead, performanceAt } from './playhead.ts';
import { DAILY_LEVEL, type Result, WEEKLY_LEVEL } from './result.ts';
import { boardHash, type Rules } from './rules.ts';
import { FORMAT, type Run } from './run.ts';

/** Apart from `result.ts`, so that a screen that only lists results does not load the means to play. */
export function resultOf<Setup, State>(
  rules: Rules<Setup, State>,
  run: Run<Setup>,
  head: Playhead<State>,
  endedAt: number,
): Result {
  const { id, game, origin, daily, par, time } = run;
  const level = daily ? (par ? WEEKLY_LEVEL : DAILY_LEVEL) : rules.level(run.setup);
  const board = origin === 'given' ? boardHash(rules, run.setup) : undefined;
  return { format: FORMAT, id, game, level, origin, daily, par, board, endedAt, ...performanceAt(rules, head), time };
}
