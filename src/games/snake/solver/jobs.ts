import type { Job } from '../../../core/job.ts';
import type { State } from '../rules/rules.ts';
import { reportCrash } from './crash-report.ts';
import { freshProblem } from './fresh.ts';
import { POSITION_BUDGET } from './last-chance.ts';
import { perfectGame } from './perfect-game.ts';
import { study } from './study.ts';
import { type Finding, WayFinder } from './way-out.ts';

/** Whether the snake of a drill still has a way out. */
function* judge(state: State): Job<Finding & { swerve?: number[] }> {
  const finder = new WayFinder(state.field);
  return { ...(yield* finder.find(state, POSITION_BUDGET)), swerve: finder.swerve(state) };
}

export const jobs = { perfectGame, reportCrash, study, freshProblem, judge };
