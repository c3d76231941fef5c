import { quickJob } from '../../core/job.ts';
import { serveJobs } from '../../platform/worker-jobs.ts';
import { readAnyFile } from './formats/any-file.ts';
import { jobs } from './solver/jobs.ts';

serveJobs({ ...jobs, read: quickJob(readAnyFile) });
