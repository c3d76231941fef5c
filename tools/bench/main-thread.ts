import type { Player } from '../browser/player.ts';

// These count the processor's time, which other programs on the machine do not lengthen.

/** The page is at rest once it works for less than this in one look. */
const REST = 2;
const LOOK = 250;

/** The milliseconds that the page's main thread works, from the start of `action` until it is at rest again. */
export async function workOf({ page, devtools }: Player, action: () => Promise<unknown>): Promise<number> {
  const worked = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value as number);
  };
  await devtools.send('Performance.enable');
  const start = await worked();
  await action();
  for (let before = await worked(); ; ) {
    await page.waitForTimeout(LOOK);
    const now = await worked();
    if (now - before < REST) return now - start;
    before = now;
  }
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  tdur?: number;
  args: { name?: string };
}

/** The longest task of the main thread during `action`, and the time that all of it took. */
export async function longestTask({ page }: Player, action: () => Promise<unknown>): Promise<[number, number]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  const start = performance.now();
  await action();
  const time = performance.now() - start;
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no task of a main thread.');
  return [tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000, time];
}
