// Long work on the page's own thread, cut so that taps and frames come in between.
import type { Job } from '../core/job.ts';

const SLICE_LENGTH = 8;

/** Hears how much of the work is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** For one part of the work. */
export const stageOf =
  (progress: Progress | undefined, from: number, to: number): Progress =>
  (share) =>
    progress?.(from + share * (to - from));

let stops = 0;

/** No work that is under way goes on. */
export const stopSlices = (): void => void stops++;

/** By a message, as a timer waits 4 ms, and a second in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Returns the pause to await between two steps. Once `signal` aborts it never ends, like a call to a worker. */
export function slicer(progress?: Progress, signal?: AbortSignal): (share?: number) => Promise<void> | undefined {
  const stopsBefore = stops;
  let endsAt = performance.now() + SLICE_LENGTH;
  const goesOn = (): boolean => stops === stopsBefore && !signal?.aborted;
  return (share) => {
    if (performance.now() < endsAt && goesOn()) return undefined;
    if (share !== undefined) progress?.(share);
    return new Promise((resolve) => {
      void nextTask().then(() => {
        endsAt = performance.now() + SLICE_LENGTH;
        if (goesOn()) resolve();
      });
    });
  };
}

export async function inSlices<Value>(
  job: Job<Value, number>,
  progress?: Progress,
  signal?: AbortSignal,
): Promise<Value> {
  const pause = slicer(progress, signal);
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    await pause(step.value);
  }
}

export async function mapInSlices<Item, Made>(
  items: readonly Item[],
  make: (item: Item, index: number) => Made,
  progress?: Progress,
): Promise<Made[]> {
  const pause = slicer(progress);
  const made: Made[] = [];
  for (const item of items) {
    made.push(make(item, made.length));
    await pause(made.length / items.length);
  }
  return made;
}

export const inPieces = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
