import { quickJob } from '../../core/job.ts';
import { serveJobs } from '../../platform/worker-jobs.ts';
import { readMessage } from './formats/message.ts';
import { jobs } from './solver/jobs.ts';

serveJobs({ ...jobs, read: quickJob(readMessage) });
