import { connectWorker } from '../../../platform/worker-calls.ts';
import type { laterJobs } from '../formats/jobs.ts';

export const askTrainingEngine = connectWorker<typeof laterJobs>(
  () => new Worker(new URL('../training-worker.ts', import.meta.url), { type: 'module' }),
);
