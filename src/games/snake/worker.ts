import { serveJobs } from '../../platform/worker-jobs.ts';
import { perfectGame } from './solver/perfect-game.ts';

const jobs = { perfectGame };
export type SnakeJobs = typeof jobs;

serveJobs(jobs);
