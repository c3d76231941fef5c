import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import { readStored, type StoredSchema } from '../../core/stored.ts';
import { newId } from '../chance.ts';
import { inPieces, type Progress, slicer } from '../slices.ts';
import { connect, disconnect, isTimeout, STORE, withPatience } from './connection.ts';
import { localErasure } from './erasure.ts';
import { ASIDE, ERASURE, isErasedElsewhere, writeLocalQuietly } from './local.ts';
import { isQuotaError, storageTrouble } from './trouble.ts';

/** For what a screen waits on. */
const USUAL_PATIENCE = 5000;
/** For writes, and for reads that may come to hundreds of megabytes. */
export const LONG_PATIENCE = 120_000;

/** Packing and unpacking a value takes time, so one task writes or reads no more than these. */
const VALUES_AT_ONCE = 12;

type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>;

interface Task<Mode extends IDBTransactionMode, Value> {
  mode: Mode;
  patience: number;
  run(store: Store<Mode>): Promise<Value>;
}

async function transact<Mode extends IDBTransactionMode, Value>(
  database: IDBPDatabase,
  { mode, patience, run }: Task<Mode, Value>,
): Promise<Value> {
  const transaction = database.transaction(STORE, mode);
  try {
    // The requests are watched too: on a full disk, Safari names the cause there and not on the transaction.
    const [value] = await withPatience(Promise.all([run(transaction.store), transaction.done]), patience);
    return value;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** Comes before any other use, so that nothing erased is read again and nothing new is erased with it. */
async function finishErasure(database: IDBPDatabase): Promise<void> {
  const known = localErasure();
  if (!known?.isOwed) return;
  const { isOwed: _, ...erasure } = known;
  const run = async (store: Store<'readwrite'>): Promise<void> => {
    if ((await store.get(ERASURE))?.id !== erasure.id) await Promise.all([store.clear(), store.put(erasure, ERASURE)]);
  };
  await transact(database, { mode: 'readwrite', patience: LONG_PATIENCE, run });
  if (localErasure()?.id === erasure.id) writeLocalQuietly(ERASURE, erasure);
}

/** A connection can break, as when iOS stops an app in the background, so a failure gets a second try on a new one. */
async function perform<Mode extends IDBTransactionMode, Value>(task: Task<Mode, Value>, tries = 2): Promise<Value> {
  const database = await connect();
  try {
    await finishErasure(database);
    return await transact(database, task);
  } catch (error) {
    if (isQuotaError(error)) throw error;
    disconnect(database);
    if (tries === 1 || isTimeout(error)) throw error;
    return perform(task, tries - 1);
  }
}

/** A value of undefined removes its key. */
export type Changes = readonly (readonly [string, unknown])[];

/** Makes all the changes or none, and rejects for none. A function is asked for them at the last moment. */
export async function changeDatabaseOrThrow(
  changes: Changes | (() => Changes),
  { mayBeLeaving, progress }: { mayBeLeaving?: boolean; progress?: Progress } = {},
): Promise<void> {
  const run = async (store: Store<'readwrite'>): Promise<unknown> => {
    if (isErasedElsewhere()) return;
    const wanted = typeof changes === 'function' ? changes() : changes;
    const requests: Promise<unknown>[] = [];
    for (const [key, value] of wanted) {
      const request = value === undefined ? store.delete(key) : store.put(value, key);
      // Where a later value is refused on the spot, nothing waits for this one's failure.
      request.catch(() => undefined);
      if (requests.push(request) % VALUES_AT_ONCE > 0 || mayBeLeaving) continue;
      // The only way to end a task that keeps the transaction open.
      await request;
      progress?.(requests.length / wanted.length);
    }
    // WebKit freezes a page that is left before it can commit by itself, and then every other page waits for it.
    if (mayBeLeaving) store.transaction.commit();
    return Promise.all(requests);
  };
  await perform({ mode: 'readwrite', patience: LONG_PATIENCE, run });
}

/** False, and reported, where nothing was changed. */
export async function changeDatabase(changes: Changes): Promise<boolean> {
  try {
    await changeDatabaseOrThrow(changes);
    return true;
  } catch (error) {
    storageTrouble.emit(isQuotaError(error) ? 'full' : 'noDatabase');
    return false;
  }
}

// Every read below rejects where the database fails. See listing.ts for going on without it.

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const databaseKeys = (prefix: string): Promise<string[]> =>
  perform({
    mode: 'readonly',
    patience: USUAL_PATIENCE,
    run: async (store) => (await store.getAllKeys(startingWith(prefix))) as string[],
  });

function entriesIn(range: () => IDBKeyRange, patience = USUAL_PATIENCE): Promise<[string, unknown][]> {
  const run = async (store: Store<'readonly'>): Promise<[string, unknown][]> => {
    const keys = await store.getAllKeys(range());
    const pieces = inPieces(keys, VALUES_AT_ONCE).map((piece) =>
      store.getAll(IDBKeyRange.bound(piece[0], piece.at(-1))),
    );
    const values = (await Promise.all(pieces)).flat();
    return keys.map((key, index) => [key as string, values[index]]);
  };
  return perform({ mode: 'readonly', patience, run });
}

export const databaseEntries = (prefix: string, patience?: number): Promise<[string, unknown][]> =>
  entriesIn(() => startingWith(prefix), patience);

export const databaseValues = (keys: readonly string[]): Promise<unknown[]> =>
  perform({
    mode: 'readonly',
    patience: USUAL_PATIENCE,
    run: (store) => Promise.all(keys.map((key) => store.get(key))),
  });

/** Moves an unreadable value out of the way, whole, and stores what could be saved of it. */
export async function keepAsideInDatabase(key: string, value: unknown, saved: Changes = []): Promise<void> {
  storageTrouble.emit('damaged');
  await changeDatabase([[`${ASIDE}${key}:${newId()}`, value], [key, undefined], ...saved]);
}

async function readable<Value>(entries: [string, unknown][], schema: StoredSchema<Value>): Promise<Map<string, Value>> {
  const values = new Map<string, Value>();
  const pause = slicer();
  for (const [key, value] of entries) {
    await pause();
    const read = readStored(schema, value);
    if (read.ok) values.set(key, read.value);
    else if (read.problem === 'newer') storageTrouble.emit('newer');
    else await keepAsideInDatabase(key, value);
  }
  return values;
}

export const readAllDatabase = async <Value>(
  prefix: string,
  schema: StoredSchema<Value>,
  patience?: number,
): Promise<Map<string, Value>> => readable(await databaseEntries(prefix, patience), schema);

export const readDatabase = async <Value>(key: string, schema: StoredSchema<Value>): Promise<Value | undefined> =>
  (await readable(await entriesIn(() => IDBKeyRange.only(key)), schema)).get(key);
