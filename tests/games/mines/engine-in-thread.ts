import { finishJob } from '../../../src/core/job.ts';
import { fileJobs } from '../../../src/games/mines/formats/file-jobs.ts';
import { jobs } from '../../../src/games/mines/solver/jobs.ts';
import { trainingJobs } from '../../../src/games/mines/solver/training-jobs.ts';

export const worker = { isDead: false };

/** Stands in for a worker: the same jobs, answered in a later task, and never once the signal has aborted. */
const standIn = (offered) => (name: string, input: unknown, signal: AbortSignal) =>
  new Promise((resolve, reject) => {
    setTimeout(() => {
      if (signal.aborted) return;
      if (worker.isDead) reject(new Error('The solver does not answer.'));
      else resolve(finishJob(offered[name](structuredClone(input))));
    });
  });

export const askEngine = standIn(jobs);
export const askTrainer = standIn(trainingJobs);
export const askReader = standIn(fileJobs);
