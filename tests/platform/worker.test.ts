import { expect, onTestFinished, test, vi } from 'vitest';
import { quickJob } from '../../src/core/job.ts';
import { connectWorker } from '../../src/platform/worker-calls.ts';
import { serveJobs } from '../../src/platform/worker-jobs.ts';

/** Both ends of a worker in this thread, joined by a real message channel. */
function connect(jobs) {
  const { port1, port2 } = new MessageChannel();
  vi.stubGlobal('postMessage', port2.postMessage.bind(port2));
  vi.stubGlobal('addEventListener', port2.addEventListener.bind(port2));
  // Node takes a thousand turns from one port before it looks at another, so each is made short.
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ++time);
  serveJobs(jobs);
  onTestFinished(() => port1.close());
  return connectWorker(() => port1);
}

const forever = new AbortController().signal;

test('a quick job is answered while an endless one runs, which can then be cancelled', async () => {
  let isStopped = false;
  const call = connect({
    *endless() {
      try {
        yield 'begun';
        for (;;) yield;
      } finally {
        isStopped = true;
      }
    },
    double: quickJob((value: number) => value * 2),
  });
  const search = new AbortController();
  const [progress, settled] = [vi.fn(), vi.fn()];
  call('endless', undefined, search.signal, progress).finally(settled);
  expect(await call('double', 21, forever)).toBe(42);
  search.abort();
  await expect.poll(() => isStopped).toBe(true);
  expect([progress.mock.calls, settled.mock.calls]).toEqual([[['begun']], []]);
});

/** Workers that echo each job's input, for as long as `isAlive` says so. */
function mortalWorkers(isAlive: (worker: number) => boolean) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const workers = [];
  const call = connectWorker(() => {
    const number = workers.length;
    const worker = {
      terminate: vi.fn(),
      postMessage(request) {
        if (!isAlive(number) || request.name === 'endless' || request.cancel) return;
        const data = request === 'ping' ? request : { id: request.id, kind: 'done', value: request.input };
        queueMicrotask(() => worker.onmessage({ data }));
      },
    };
    workers.push(worker);
    return worker;
  });
  return { call, workers };
}

test('a worker that dies without a word is replaced, and the call is answered', async () => {
  let isKilled = false;
  const { call, workers } = mortalWorkers((number) => number > 0 || !isKilled);
  expect(await call('echo', 1, forever)).toBe(1);
  isKilled = true;
  const answered = vi.fn();
  call('echo', 2, forever).then(answered);
  await vi.advanceTimersByTimeAsync(6000);
  expect([answered.mock.calls, workers.length, workers[0].terminate.mock.calls.length]).toEqual([[[2]], 2, 1]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a worker that never answers fails its call, and the next call starts another', async () => {
  const { call } = mortalWorkers((number) => number > 0);
  const failed = vi.fn();
  call('echo', 1, forever).catch(failed);
  await vi.advanceTimersByTimeAsync(11_000);
  expect(String(failed.mock.lastCall)).toContain('does not answer');
  expect(await call('echo', 2, forever)).toBe(2);
});

test('a long job is left alone while its worker lives, and is not sent again once it has told progress', async () => {
  const { call, workers } = mortalWorkers(() => true);
  const failed = vi.fn();
  call('endless', 1, forever).catch(failed);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([failed.mock.calls, workers.length]).toEqual([[], 1]);
  workers[0].onmessage({ data: { id: 1, kind: 'progress', value: 1 } });
  workers[0].onerror({ message: 'Out of memory' });
  await vi.advanceTimersByTimeAsync(0);
  expect([String(failed.mock.lastCall), workers.length]).toEqual(['Error: Out of memory', 1]);
});

test('a worker that cannot be made fails the call', async () => {
  const call = connectWorker(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  await expect(call('echo', 1, forever)).rejects.toThrow('Denied');
});

test('a job that throws fails its own call alone', async () => {
  const call = connect({ parse: quickJob(JSON.parse) });
  await expect(call('parse', '{', forever)).rejects.toThrow('JSON');
  expect(await call('parse', '1', forever)).toBe(1);
});
