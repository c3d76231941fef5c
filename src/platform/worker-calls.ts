import type { Job } from '../core/job.ts';
import type { JobReply, JobRequest, Jobs } from './worker-jobs.ts';

type ResultOf<Made> = Made extends Job<infer Result, unknown> ? Result : never;
type ProgressOf<Made> = Made extends Generator<infer Progress, unknown, void> ? NonNullable<Progress> : never;

/** Once `signal` aborts, the job is cancelled and the promise never settles: a stale answer reaches nobody. */
export type WorkerCall<Offered extends Jobs> = <Name extends keyof Offered & string>(
  name: Name,
  input: Parameters<Offered[Name]>[0],
  signal: AbortSignal,
  onProgress?: (progress: ProgressOf<ReturnType<Offered[Name]>>) => void,
) => Promise<ResultOf<ReturnType<Offered[Name]>>>;

/** The worker starts with the first call and then stays, with the tables that it has built. */
export function connectWorker<Offered extends Jobs>(startWorker: () => Worker): WorkerCall<Offered> {
  const waiting = new Map<number, (reply: Omit<JobReply, 'id'>) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function send(request: JobRequest): void {
    if (!worker) {
      worker = startWorker();
      worker.onmessage = ({ data }: MessageEvent<JobReply>) => waiting.get(data.id)?.(data);
      worker.onerror = ({ message }) => {
        worker?.terminate();
        worker = undefined;
        for (const answer of [...waiting.values()])
          answer({ kind: 'failed', value: message ?? 'The solver did not load.' });
      };
    }
    worker.postMessage(request);
  }

  return (name, input, signal, onProgress) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return;
      const id = ++lastId;
      const cancel = (): void => {
        waiting.delete(id);
        send({ id, cancel: true });
      };
      signal.addEventListener('abort', cancel);
      waiting.set(id, ({ kind, value }) => {
        if (kind === 'progress') return onProgress?.(value as never);
        waiting.delete(id);
        signal.removeEventListener('abort', cancel);
        if (kind === 'done') resolve(value as never);
        else reject(new Error(String(value)));
      });
      send({ id, name, input });
    });
}
