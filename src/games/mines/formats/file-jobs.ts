import { quickJob } from '../../../core/job.ts';
import { readAnyFile } from './any-file.ts';

export const fileJobs = { read: quickJob(readAnyFile) };
