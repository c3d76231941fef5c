import * as v from 'valibot';
import { accept, type Outcome, refuse } from './outcome.ts';
import { FORMAT } from './run.ts';

export type Unreadable = 'damaged' | 'newer';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isNewer(value: unknown): boolean {
  const format = (value as { format?: unknown } | null | undefined)?.format;
  return typeof format === 'number' && format > FORMAT;
}

/** The gate for a stored or shared value. A backup, which names the place of its damage, has `readBackup`. */
export function readStored<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Outcome<Value, Unreadable> {
  if (isNewer(value)) return refuse('newer');
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? accept(parsed.output) : refuse('damaged');
}
