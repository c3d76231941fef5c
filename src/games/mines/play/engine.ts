import { connectWorker } from '../../../platform/worker-calls.ts';
import type { jobs } from '../solver/jobs.ts';

export const askEngine = connectWorker<typeof jobs>(
  () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
);
