import { quickJob } from '../../../core/job.ts';
import { trainingJobs } from '../solver/training-jobs.ts';
import { readMessage } from './message.ts';

/** All that the second worker does. */
export const laterJobs = { ...trainingJobs, read: quickJob(readMessage) };
