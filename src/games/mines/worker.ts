import { serveJobs } from '../../platform/worker-jobs.ts';
import { jobs } from './solver/jobs.ts';

serveJobs(jobs);
