import { finishJob } from '../../../src/core/job.ts';
import { laterJobs } from '../../../src/games/slide/formats/jobs.ts';

/** Stands in for the second worker, and never answers once the signal has aborted. */
export const askTrainingEngine = (name: string, input: unknown, signal: AbortSignal) =>
  new Promise((resolve) => setTimeout(() => signal.aborted || resolve(finishJob(laterJobs[name](input)))));
