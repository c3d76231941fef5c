import { serveJobs } from '../../platform/worker-jobs.ts';
import { jobs } from './jobs.ts';

serveJobs(jobs);
