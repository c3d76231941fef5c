import * as v from 'valibot';
import { accept, type Outcome, refuse } from './outcome.ts';
import { upgrade } from './upgrade.ts';

export type Unreadable = 'damaged' | 'newer';

export function parseJson(text: string | null | undefined): unknown {
  // Most settings are unset, and an exception is slow.
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The schema of a value that says which version of its format it has. */
export type StoredSchema<Value> = v.GenericSchema<unknown, Value> & { entries: { format: { literal: number } } };

export function isNewer(value: unknown, knownFormat: number): boolean {
  const format = (value as { format?: unknown } | null | undefined)?.format;
  return typeof format === 'number' && format > knownFormat;
}

/** The gate for a stored or shared value. A backup, which names the place of its damage, has `readingBackup`. */
export function readStored<Value>(schema: StoredSchema<Value>, value: unknown): Outcome<Value, Unreadable> {
  if (isNewer(value, schema.entries.format.literal)) return refuse('newer');
  const parsed = v.safeParse(schema, upgrade(value), { abortEarly: true });
  return parsed.success ? accept(parsed.output) : refuse('damaged');
}
