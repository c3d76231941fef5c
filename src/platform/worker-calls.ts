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

const PING_INTERVAL = 1000;
/**
 * A browser kills a worker without a word, so one that leaves this many pings unanswered is taken for dead. They are
 * counted and not timed, as a page in the background is frozen together with its worker.
 */
const MOST_UNANSWERED = { running: 5, loading: 10 };

interface OpenCall {
  request: JobRequest;
  /** Only once, and not after progress, which would be told twice. */
  maySendAgain: boolean;
  answer(reply: Omit<JobReply, 'id'>): void;
}

/** The worker starts with the first call and then stays, with the tables that it has built. A dead one is replaced. */
export function connectWorker<Offered extends Jobs>(startWorker: () => Worker): WorkerCall<Offered> {
  const calls = new Map<number, OpenCall>();
  let worker: Worker | undefined;
  let hasAnswered = false;
  let unanswered = 0;
  let watch: ReturnType<typeof setInterval> | undefined;
  let lastId = 0;

  function start(): Worker {
    const started = startWorker();
    hasAnswered = false;
    unanswered = 0;
    started.onmessage = ({ data }: MessageEvent<JobReply | 'ping'>) => {
      hasAnswered = true;
      unanswered = 0;
      if (data !== 'ping') calls.get(data.id)?.answer(data);
    };
    started.onerror = ({ message }) => bury(message ?? 'The solver did not load.');
    started.onmessageerror = () => bury('The solver’s answer could not be read.');
    return started;
  }

  /** Its calls go to a new worker, unless it never ran: then the next would hardly do better. */
  function bury(cause: string): void {
    const didRun = hasAnswered;
    hasAnswered = false;
    worker?.terminate();
    worker = undefined;
    for (const call of [...calls.values()]) {
      if (didRun && call.maySendAgain) {
        call.maySendAgain = false;
        send(call);
      } else call.answer({ kind: 'failed', value: cause });
    }
  }

  function send(call: OpenCall): void {
    try {
      worker ??= start();
      worker.postMessage(call.request);
    } catch (error) {
      call.answer({ kind: 'failed', value: error });
    }
  }

  function checkPulse(): void {
    if (++unanswered > MOST_UNANSWERED[hasAnswered ? 'running' : 'loading']) bury('The solver does not answer.');
    else worker?.postMessage('ping');
  }

  function forget(id: number): void {
    calls.delete(id);
    if (calls.size > 0) return;
    clearInterval(watch);
    watch = undefined;
  }

  return (name, input, signal, onProgress) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return;
      const id = ++lastId;
      const cancel = (): void => {
        forget(id);
        worker?.postMessage({ id, cancel: true });
      };
      const call: OpenCall = {
        request: { id, name, input },
        maySendAgain: true,
        answer({ kind, value }) {
          call.maySendAgain = false;
          if (kind === 'progress') return onProgress?.(value as never);
          forget(id);
          signal.removeEventListener('abort', cancel);
          if (kind === 'done') resolve(value as never);
          else reject(new Error(String(value)));
        },
      };
      signal.addEventListener('abort', cancel);
      calls.set(id, call);
      watch ??= setInterval(checkPulse, PING_INTERVAL);
      send(call);
    });
}
