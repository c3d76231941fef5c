import * as v from 'valibot';
import { countSchema, FORMAT, idSchema } from '../../core/run.ts';
import { parseJson } from '../../core/stored.ts';
import { newId } from '../chance.ts';
import { ASIDE, localKeys, readLocal, readText, removeLocal, writeLocalQuietly } from './local.ts';

/** Both stores note the latest "Erase everything". One that lacks the note has missed it, and catches up. */
export const ERASURE = 'erasure';

export const erasureSchema = v.object({
  format: v.literal(FORMAT),
  id: idSchema,
  /** No erased value had a later date or order. */
  upTo: countSchema,
  /** In localStorage alone: the database is still to be cleared. */
  isOwed: v.optional(v.literal(true)),
});
export type Erasure = v.InferOutput<typeof erasureSchema>;

export const localErasure = (): Erasure | undefined => readLocal(ERASURE, erasureSchema);

/** 0 for a value that has no date. */
function orderOfValue(key: string): number {
  const value = parseJson(readText(key) ?? '') as Record<string, unknown> | null | undefined;
  const order = value?.order ?? value?.endedAt ?? value?.savedAt ?? value?.changedAt;
  return v.is(countSchema, order) ? order : 0;
}

/** Empties localStorage, and leaves the database owing the same. */
export function eraseLocal(): void {
  const keys = localKeys('');
  const upTo = keys.reduce((latest, key) => Math.max(latest, orderOfValue(key)), Date.now());
  for (const key of keys) removeLocal(key);
  writeLocalQuietly(ERASURE, { format: FORMAT, id: newId(), upTo, isOwed: true });
}

/** Erases again what a killed browser left in localStorage, and spares what came later. False where nothing was missed. */
export function catchUpWithErasure(erasure: Erasure): boolean {
  const known = localErasure();
  if (known?.id === erasure.id || known?.isOwed) return false;
  // A note that is damaged was there, and is no reason to erase anything.
  const isMissed = known !== undefined || localKeys(ASIDE + ERASURE).length === 0;
  if (isMissed) for (const key of localKeys('')) if (orderOfValue(key) <= erasure.upTo) removeLocal(key);
  writeLocalQuietly(ERASURE, erasure);
  return isMissed;
}
