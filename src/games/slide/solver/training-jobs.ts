import { quickJob } from '../../../core/job.ts';
import { Random } from '../../../core/random.ts';
import { openRun } from '../../../core/replay.ts';
import type { Run } from '../../../core/run.ts';
import { rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { freshProblem } from './method/study/problem.ts';
import { reviewGame } from './method/study/review.ts';
import type { Skill } from './method/study/skills.ts';
import { studyGame } from './method/study/study.ts';

function checked(stored: Run): Run<Setup> {
  const opened = openRun(rules, stored);
  if (!opened.ok) throw new RangeError(`The run is ${opened.problem}.`);
  return opened.value.run;
}

function wonAmong(stored: readonly Run[], setup: Setup): Run<Setup>[] {
  return stored.flatMap((each) => {
    const opened = openRun(rules, each);
    if (!opened.ok) return [];
    const { run, replay } = opened.value;
    return replay.end.head.status === 'won' && rules.level(run.setup) === rules.level(setup) ? [run] : [];
  });
}

export const trainingJobs = {
  review: ({ run, others }: { run: Run<Setup>; others: Run[] }) =>
    reviewGame(checked(run), wonAmong(others, run.setup)),
  study: (run: Run) => studyGame(checked(run)),
  fresh: quickJob(({ skill, seed }: { skill: Skill; seed: number }) => freshProblem(skill, new Random(seed))),
};
