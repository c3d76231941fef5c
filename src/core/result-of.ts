import { type Playhead, performanceAt } from './playhead.ts';
import { DAILY_LEVEL, PATH_LEVEL, type Result, WEEKLY_LEVEL } from './result.ts';
import { boardHash, type Rules } from './rules.ts';
import { FORMAT, type Run } from './run.ts';

function levelOf<Setup>(rules: Rules<Setup, unknown>, { setup, daily, stage, par }: Run<Setup>): string {
  if (stage) return PATH_LEVEL;
  if (daily) return par ? WEEKLY_LEVEL : DAILY_LEVEL;
  return rules.level(setup);
}

/** Apart from `result.ts`, so that a screen that only lists results does not load the means to play. */
export function resultOf<Setup, State>(
  rules: Rules<Setup, State>,
  run: Run<Setup>,
  head: Playhead<State>,
  endedAt: number,
): Result {
  const { id, game, origin, daily, stage, par, time } = run;
  const level = levelOf(rules, run);
  const board = origin === 'given' ? boardHash(rules, run.setup) : undefined;
  return {
    format: FORMAT,
    id,
    game,
    level,
    origin,
    daily,
    stage,
    par,
    board,
    endedAt,
    ...performanceAt(rules, head),
    time,
  };
}
