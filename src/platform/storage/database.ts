import { clear, createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { GenericSchema } from 'valibot';
import { readStored } from '../../core/stored.ts';
import { newId } from '../chance.ts';
import { ASIDE } from './local.ts';
import { isQuotaError, storageTrouble } from './trouble.ts';

/** A blocked database may never answer, and nothing may wait on it for good. */
const OPENING_PATIENCE = 4000;

let opening: Promise<UseStore> | undefined;

function openStore(): Promise<UseStore> {
  opening ??= new Promise<UseStore>((resolve, reject) => {
    // One store for every kind of value, so that an import is one transaction.
    const store = createStore('pocket-classics', 'values');
    const timer = setTimeout(() => reject(new Error('The database does not answer.')), OPENING_PATIENCE);
    store('readonly', () => clearTimeout(timer)).then(() => {
      opening = Promise.resolve(store);
      resolve(store);
    }, reject);
  });
  return opening;
}

/** Makes all the changes or none, and rejects for none. A value of undefined removes its key. */
export async function changeDatabaseOrThrow(changes: Iterable<readonly [string, unknown]>): Promise<void> {
  const store = await openStore();
  await store('readwrite', (values) => {
    try {
      for (const [key, value] of changes) value === undefined ? values.delete(key) : values.put(value, key);
    } catch (error) {
      values.transaction.abort();
      throw error;
    }
    return promisifyRequest(values.transaction);
  });
}

export const clearDatabaseOrThrow = async (): Promise<void> => clear(await openStore());

/** False, and reported, where nothing was changed. */
export async function changeDatabase(changes: Iterable<readonly [string, unknown]>): Promise<boolean> {
  try {
    await changeDatabaseOrThrow(changes);
    return true;
  } catch (error) {
    storageTrouble.emit(isQuotaError(error) ? 'full' : 'noDatabase');
    return false;
  }
}

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

let failedReads = 0;

/** Returns the way to ask later whether a read has failed since now, and so came back empty. */
export function watchReads(): () => boolean {
  const before = failedReads;
  return () => failedReads > before;
}

/** A database that cannot be read is taken for empty, so that play goes on. */
async function query<Item>(ask: (values: IDBObjectStore) => Promise<Item[]>): Promise<Item[]> {
  try {
    return await (await openStore())('readonly', ask);
  } catch {
    failedReads++;
    return [];
  }
}

export const canUseDatabase = (): Promise<boolean> =>
  openStore().then(
    () => true,
    () => false,
  );

export const databaseKeys = (prefix: string): Promise<string[]> =>
  query((values) => promisifyRequest(values.getAllKeys(startingWith(prefix))) as Promise<string[]>);

function entriesIn(range: () => IDBKeyRange): Promise<[string, unknown][]> {
  return query(async (store) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range())),
      promisifyRequest(store.getAll(range())),
    ]);
    return keys.map((key, index): [string, unknown] => [key as string, values[index]]);
  });
}

export const databaseEntries = (prefix: string): Promise<[string, unknown][]> => entriesIn(() => startingWith(prefix));

/** Moves an unreadable value out of the way, whole, and leaves in its place what could be saved of it. */
export async function keepAsideInDatabase(key: string, value: unknown, saved?: unknown): Promise<void> {
  storageTrouble.emit('damaged');
  await changeDatabase([
    [`${ASIDE}${key}:${newId()}`, value],
    [key, saved],
  ]);
}

async function readable<Value>(
  entries: [string, unknown][],
  schema: GenericSchema<unknown, Value>,
): Promise<Map<string, Value>> {
  const values = new Map<string, Value>();
  for (const [key, value] of entries) {
    const read = readStored(schema, value);
    if (read.ok) values.set(key, read.value);
    else if (read.problem === 'newer') storageTrouble.emit('newer');
    else await keepAsideInDatabase(key, value);
  }
  return values;
}

export const readAllDatabase = async <Value>(
  prefix: string,
  schema: GenericSchema<unknown, Value>,
): Promise<Map<string, Value>> => readable(await databaseEntries(prefix), schema);

export const readDatabase = async <Value>(
  key: string,
  schema: GenericSchema<unknown, Value>,
): Promise<Value | undefined> => (await readable(await entriesIn(() => IDBKeyRange.only(key)), schema)).get(key);
