import { type IDBPDatabase, openDB } from 'idb';

/** One store for every kind of value, so that an import is one transaction. */
export const STORE = 'values';

/** A blocked database may never answer, and nothing may wait on it for good. */
const FIRST_PATIENCE = 4000;
/** One that has been silent is asked again, but hardly waited for. */
const LATER_PATIENCE = 250;

let connection: IDBPDatabase | undefined;
let attempt: Promise<IDBPDatabase> | undefined;
let patience = FIRST_PATIENCE;

export const isTimeout = (error: unknown): boolean => (error as Error | undefined)?.name === 'TimeoutError';

export function withPatience<Value>(work: Promise<Value>, milliseconds: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException('The database does not answer.', 'TimeoutError'));
    const timer = setTimeout(giveUp, milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The next use opens the database afresh. Transactions that are under way still finish. */
export function disconnect(database: IDBPDatabase): void {
  if (connection === database) connection = undefined;
  database.close();
}

/** An answer that comes after the wait was given up is still taken. */
async function open(): Promise<IDBPDatabase> {
  const opened: IDBPDatabase = await openDB('pocket-classics', undefined, {
    upgrade: (database) => void database.createObjectStore(STORE),
    blocking: () => disconnect(opened),
    terminated: () => disconnect(opened),
  });
  if (connection) opened.close();
  connection ??= opened;
  patience = FIRST_PATIENCE;
  return connection;
}

/** Rejects where the database cannot be opened now. The next call tries again. */
export async function connect(): Promise<IDBPDatabase> {
  if (connection) return connection;
  attempt ??= withPatience(open(), patience)
    .catch((error) => {
      if (isTimeout(error)) patience = LATER_PATIENCE;
      throw error;
    })
    .finally(() => {
      attempt = undefined;
    });
  return attempt;
}
