import type { Job } from '../../core/job.ts';
import { serveJobs } from '../../platform/worker-jobs.ts';
import type { FileReading } from './formats/any-file.ts';
import { jobs } from './solver/jobs.ts';

/** The readers are a third of the worker, so they load with the first file. A job cannot await: it passes its turns. */
function* read(input: Uint8Array | string): Job<FileReading> {
  let outcome: PromiseSettledResult<FileReading> | undefined;
  const reading = import('./formats/any-file.ts').then(({ readAnyFile }) => readAnyFile(input));
  void Promise.allSettled([reading]).then(([settled]) => {
    outcome = settled;
  });
  while (!outcome) yield;
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

serveJobs({ ...jobs, read });
