import { finishJob } from '../../../../src/core/job.ts';
import { jobs } from '../../../../src/games/snake/solver/jobs.ts';

/** Stands in for the worker, with its real jobs. */
export const askEngine = async (name: string, input: unknown) => finishJob(jobs[name](structuredClone(input)));
