import type { Job } from '../core/job.ts';

/** What a worker offers: each job takes one input that can be posted. */
export type Jobs = Record<string, (input: never) => Job<unknown, unknown>>;

/** A worker answers a `ping` with the same word, to show that it is alive. */
export type JobRequest = { id: number; name: string; input: unknown } | { id: number; cancel: true } | 'ping';
export type JobReply = { id: number; kind: 'progress' | 'done' | 'failed'; value: unknown };

const TURN_LENGTH = 8;

/** Call this in a worker. Jobs take turns, so a hint is answered while a long search goes on. */
export function serveJobs(jobs: Jobs): void {
  const running = new Map<number, Job<unknown, unknown>>();
  const reply = (message: JobReply): void => postMessage(message);
  // A message lets requests in between turns, without the 4 ms that a nested timer waits.
  const turns = new MessageChannel();

  function takeTurn(id: number, job: Job<unknown, unknown>): boolean {
    const deadline = performance.now() + TURN_LENGTH;
    try {
      do {
        const { done, value } = job.next();
        if (done || value !== undefined) reply({ id, kind: done ? 'done' : 'progress', value });
        if (done) return false;
      } while (performance.now() < deadline);
      return true;
    } catch (error) {
      reply({ id, kind: 'failed', value: String(error) });
      return false;
    }
  }

  turns.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
    const job = running.get(id);
    if (job && takeTurn(id, job)) turns.port2.postMessage(id);
    else running.delete(id);
  };

  addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
    if (data === 'ping') postMessage(data);
    else if ('cancel' in data) {
      running.get(data.id)?.return(undefined);
      running.delete(data.id);
    } else {
      running.set(data.id, jobs[data.name](data.input as never));
      turns.port2.postMessage(data.id);
    }
  });
}
