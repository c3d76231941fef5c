import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';

// What comes out of the database is of Node's realm, and not of jsdom's.
globalThis.ArrayBuffer = structuredClone(new ArrayBuffer(0)).constructor;

export const NOON = new Date(2027, 0, 31, 12).getTime();
export const DAY = 86_400_000;

export function newDevice() {
  vi.restoreAllMocks();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: NOON });
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(newDevice);
afterEach(() => vi.useRealTimers());

/** The app's storage as a new page has it, with nothing in memory and no timer of the last page. */
export async function launch() {
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
  vi.resetModules();
  const app = {
    ...(await import('../../src/app/play/runs/filing.ts')),
    ...(await import('../../src/platform/storage/database.ts')),
    ...(await import('../../src/platform/storage/photos.ts')),
    ...(await import('../../src/platform/storage/recovery.ts')),
    ...(await import('../../src/platform/storage/replays.ts')),
    ...(await import('../../src/platform/storage/results.ts')),
    ...(await import('../../src/platform/storage/saves.ts')),
    ...(await import('../../src/platform/storage/settings.ts')),
    ...(await import('../../src/platform/storage/shelving.ts')),
    ...(await import('../../src/platform/storage/transaction.ts')),
    troubles: [] as string[],
    /** Lets a second pass, and the database finish what it was given. */
    async settle() {
      await vi.advanceTimersByTimeAsync(1000);
      for (let tries = 0; tries < 2; tries++) await app.changeDatabaseOrThrow([]).catch(() => {});
    },
  };
  const { storageTrouble } = await import('../../src/platform/storage/trouble.ts');
  storageTrouble.listen((trouble) => app.troubles.push(trouble));
  return app;
}

/** Notes what localStorage has on disk. Returns the kill, which loses all that it was given since. */
export function flushLocalStorage() {
  const onDisk = { ...localStorage };
  return () => {
    localStorage.clear();
    for (const [key, text] of Object.entries(onDisk)) localStorage.setItem(key, text);
  };
}

/** Every transaction fails until the returned function is called. */
export function breakDatabase() {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
  return () => spy.mockRestore();
}

export const fillLocalStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

/** A run of the counting game after some moves, a second apart. */
export const runAfter = (id: string, moves: number, fields = {}) => ({
  format: 2,
  id,
  game: 'count',
  rules: 1,
  setup: { goal: 99 },
  purpose: { kind: 'given' },
  counts: true,
  log: 'AD'.repeat(moves),
  time: moves * 1000,
  ...fields,
});
