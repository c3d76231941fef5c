import type { Job } from '../../../core/job.ts';
import { connectWorker } from '../../../platform/worker-calls.ts';
import type { readMessage } from '../formats/message.ts';
import type { jobs } from '../solver/jobs.ts';

type ReadJob = (input: Uint8Array | string) => Job<ReturnType<typeof readMessage>>;

export const askEngine = connectWorker<typeof jobs & { read: ReadJob }>(
  () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
);
