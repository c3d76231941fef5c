import { finishJob, quickJob } from '../../../src/core/job.ts';
import { readMessage } from '../../../src/games/slide/formats/message.ts';
import { jobs } from '../../../src/games/slide/solver/jobs.ts';

export const workerJobs = { ...jobs, read: quickJob(readMessage) };

/** Stands in for the worker, and never answers once the signal has aborted. */
export const askEngine = (name: string, input: unknown, signal: AbortSignal) =>
  new Promise((resolve) => queueMicrotask(() => signal.aborted || resolve(finishJob(workerJobs[name](input)))));
