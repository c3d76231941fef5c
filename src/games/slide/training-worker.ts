import { serveJobs } from '../../platform/worker-jobs.ts';
import { laterJobs } from './formats/jobs.ts';

serveJobs(laterJobs);
