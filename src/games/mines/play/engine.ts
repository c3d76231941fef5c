import { connectWorker } from '../../../platform/worker-calls.ts';
import type { fileJobs } from '../formats/file-jobs.ts';
import type { jobs } from '../solver/jobs.ts';
import type { trainingJobs } from '../solver/training-jobs.ts';

export const askEngine = connectWorker<typeof jobs>(
  () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
);

/** Hints, verdicts and drills have a worker of their own, which the first board does not load. */
export const askTrainer = connectWorker<typeof trainingJobs>(
  () => new Worker(new URL('../training-worker.ts', import.meta.url), { type: 'module' }),
);

/** Other programs' files are read in a third, which most players never load. */
export const askReader = connectWorker<typeof fileJobs>(
  () => new Worker(new URL('../file-worker.ts', import.meta.url), { type: 'module' }),
);
