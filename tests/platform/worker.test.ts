import { expect, onTestFinished, test, vi } from 'vitest';
import { connectWorker } from '../../src/platform/worker-calls.ts';
import { quickJob, serveJobs } from '../../src/platform/worker-jobs.ts';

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

test('a job that throws fails its own call alone', async () => {
  const call = connect({ parse: quickJob(JSON.parse) });
  await expect(call('parse', '{', forever)).rejects.toThrow('JSON');
  expect(await call('parse', '1', forever)).toBe(1);
});
