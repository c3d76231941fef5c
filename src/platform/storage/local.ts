import { hashText } from '../../core/random.ts';
import { isNewer, parseJson, readStored, type StoredSchema } from '../../core/stored.ts';
import { isQuotaError, type StorageTrouble, storageTrouble } from './trouble.ts';

/** Other apps share the origin. */
const APP_PREFIX = 'pocket-classics:';
export const ASIDE = 'aside:';
/** Both stores note the latest "Erase everything". One that lacks the note has missed it, and catches up. */
export const ERASURE = 'erasure';

/** Writes that the browser refused. They are read back from here, so play goes on until the page closes. */
const unsaved = new Map<string, string>();

/** A save is read before each move's write, and needs no check where it is still what this tab wrote. */
let lastWrite: { text: string; value: object } | undefined;

function storedText(key: string): string | undefined {
  try {
    return localStorage.getItem(APP_PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export const readText = (key: string): string | undefined => unsaved.get(key) ?? storedText(key);

const storedErasureId = (): unknown => (parseJson(storedText(ERASURE)) as { id?: unknown } | undefined)?.id;

/** The erasure that all which this page holds in memory came after. */
let ownErasureId = storedErasureId();

/** Such a page writes nothing any more, to either store: it would bring back what was erased. */
export const isErasedElsewhere = (): boolean => (storedErasureId() ?? ownErasureId) !== ownErasureId;

/** For an erasure that this page has carried out itself. */
export function noteOwnErasure(note: object): void {
  writeLocalQuietly(ERASURE, note);
  ownErasureId = storedErasureId();
}

export function localKeys(prefix: string): string[] {
  const keys = new Set([...unsaved.keys()].filter((key) => key.startsWith(prefix)));
  const start = APP_PREFIX + prefix;
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(start)) keys.add(key.slice(APP_PREFIX.length));
  } catch {
    // Blocked storage is reported by the first write.
  }
  return [...keys];
}

export function removeLocal(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(APP_PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** Throws where the browser refuses. */
export function writeTextOrThrow(key: string, text: string): void {
  if (key !== ERASURE && isErasedElsewhere()) return;
  localStorage.setItem(APP_PREFIX + key, text);
  unsaved.delete(key);
}

/** Values that could not be read and could not be copied aside either. Nothing may be written over them. */
const pinned = new Set<string>();

/** Moves an unreadable value out of the way, whole. */
export function keepAside(key: string): void {
  const text = storedText(key);
  try {
    if (text !== undefined) writeTextOrThrow(`${ASIDE}${key}:${hashText(text).toString(36)}`, text);
    removeLocal(key);
    pinned.delete(key);
  } catch {
    pinned.add(key);
  }
}

export function readLocal<Value>(key: string, schema: StoredSchema<Value>): Value | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  if (text === lastWrite?.text) return lastWrite.value as Value;
  const read = readStored(schema, parseJson(text));
  if (read.ok) return read.value;
  // A newer value stays where the newer app, perhaps open in another tab, will look for it.
  if (read.problem === 'damaged') keepAside(key);
  storageTrouble.emit(read.problem);
  return undefined;
}

export const readAllLocal = <Value>(prefix: string, schema: StoredSchema<Value>): Value[] =>
  localKeys(prefix).flatMap((key) => readLocal(key, schema) ?? []);

/** Throws where the browser refuses. Read the key first: that is what moves a damaged value out of the way. */
export function writeLocalOrThrow(key: string, value: object): void {
  const old = storedText(key) ?? 'null';
  if (pinned.has(key) || (old !== lastWrite?.text && isNewer(parseJson(old), (value as { format: number }).format)))
    keepAside(key);
  if (pinned.has(key)) throw new DOMException('There is no room to keep the old value.', 'QuotaExceededError');
  const text = JSON.stringify(value);
  writeTextOrThrow(key, text);
  lastWrite = { text, value };
}

/** Returns the trouble where the value is kept only in memory. For a value that is safe in the database. */
export function writeLocalQuietly(key: string, value: object): StorageTrouble | undefined {
  try {
    writeLocalOrThrow(key, value);
    return undefined;
  } catch (error) {
    unsaved.set(key, JSON.stringify(value));
    return isQuotaError(error) ? 'full' : 'blocked';
  }
}

/** False, and reported, where the value is kept only in memory. */
export function writeLocal(key: string, value: object): boolean {
  const trouble = writeLocalQuietly(key, value);
  if (trouble) storageTrouble.emit(trouble);
  return !trouble;
}

/** Tells of keys that another tab changes; undefined means all of them. */
export function watchOtherTabs(listener: (key: string | undefined) => void, signal?: AbortSignal): void {
  addEventListener(
    'storage',
    ({ key }) => {
      if (key === null || key.startsWith(APP_PREFIX)) listener(key?.slice(APP_PREFIX.length));
    },
    { signal },
  );
}
