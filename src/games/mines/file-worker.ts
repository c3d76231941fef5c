import { serveJobs } from '../../platform/worker-jobs.ts';
import { fileJobs } from './formats/file-jobs.ts';

serveJobs(fileJobs);
