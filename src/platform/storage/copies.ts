import { parseJson } from '../../core/stored.ts';
import { changeDatabaseOrThrow } from './database.ts';
import { readText } from './local.ts';

const COPY_DELAY = 500;

const waiting = new Map<string, ReturnType<typeof setTimeout>>();
const owed = new Set<string>();
/** Nothing is lost by that yet, so it is not reported. They go with the next write. */
const refused = new Set<string>();
let isWriting = false;
let firstTask: (() => Promise<unknown>) | undefined;

/** For work that must read the old copies before they are written over. */
export function beforeNextCopy(task: () => Promise<unknown>): void {
  firstTask = task;
}

async function writeCopies(): Promise<void> {
  while (owed.size > 0) {
    const task = firstTask;
    firstTask = undefined;
    if (task) await task();
    const keys = [...new Set([...owed, ...refused])];
    owed.clear();
    refused.clear();
    try {
      await changeDatabaseOrThrow(() => keys.map((key) => [key, parseJson(readText(key))]), {
        mayBeLeaving: true,
      });
    } catch {
      for (const key of keys) refused.add(key);
    }
  }
  isWriting = false;
}

/**
 * Browsers write localStorage to disk up to minutes late, so what must survive a kill is copied to the database, under
 * the same key. A key that is gone has its copy removed. Changes that are made together, or while a write is under
 * way, share one transaction.
 */
export function copyToDatabase(key: string): void {
  clearTimeout(waiting.get(key));
  waiting.delete(key);
  owed.add(key);
  if (!isWriting) queueMicrotask(writeCopies);
  isWriting = true;
}

/** A transaction would lengthen the frame that shows a move, so moves share one a little later. */
export function copySoon(key: string): void {
  if (!waiting.has(key)) waiting.set(key, setTimeout(copyToDatabase, COPY_DELAY, key));
}
