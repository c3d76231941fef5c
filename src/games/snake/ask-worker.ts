import { connectWorker } from '../../platform/worker-calls.ts';
import type { SnakeJobs } from './worker.ts';

export const askWorker = connectWorker<SnakeJobs>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
