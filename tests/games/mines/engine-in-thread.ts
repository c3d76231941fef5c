import { finishJob } from '../../../src/core/job.ts';
import { jobs } from '../../../src/games/mines/jobs.ts';

/** Stands in for the worker: the same jobs, answered in a later task, and never once the signal has aborted. */
export const askEngine = (name: string, input: unknown, signal: AbortSignal) =>
  new Promise((resolve) => {
    setTimeout(() => signal.aborted || resolve(finishJob(jobs[name](structuredClone(input)))));
  });
