import * as v from 'valibot';
import { countSchema, FORMAT, idSchema } from '../../core/fields.ts';
import { parseJson } from '../../core/stored.ts';
import { newId } from '../chance.ts';
import {
  ASIDE,
  ERASURE,
  isErasedElsewhere,
  localKeys,
  noteOwnErasure,
  readLocal,
  readText,
  removeLocal,
  watchOtherTabs,
} from './local.ts';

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
  const value = parseJson(readText(key)) as Record<string, unknown> | null | undefined;
  const order = value?.order ?? value?.endedAt ?? value?.savedAt ?? value?.changedAt;
  return v.is(countSchema, order) ? order : 0;
}

/** Empties localStorage, and leaves the database owing the same. */
export function eraseLocal(): void {
  const keys = localKeys('');
  const upTo = keys.reduce((latest, key) => Math.max(latest, orderOfValue(key)), Date.now());
  const note = { format: FORMAT, id: newId(), upTo, isOwed: true };
  // First, as other tabs hear of each change in turn and must not answer a removal with a write.
  noteOwnErasure(note);
  for (const key of keys) if (key !== ERASURE) removeLocal(key);
  // A full store has room for it only now.
  noteOwnErasure(note);
}

/** Erases again what a killed browser left in localStorage, and spares what came later. False where nothing was missed. */
export function catchUpWithErasure(erasure: Erasure): boolean {
  const known = localErasure();
  if (known?.id === erasure.id || known?.isOwed) return false;
  // A note that is damaged was there, and is no reason to erase anything.
  const isMissed = known !== undefined || localKeys(ASIDE + ERASURE).length === 0;
  if (isMissed) for (const key of localKeys('')) if (orderOfValue(key) <= erasure.upTo) removeLocal(key);
  noteOwnErasure(erasure);
  return isMissed;
}

/** Calls back once, when another tab has erased everything. */
export function watchErasure(listener: () => void): void {
  const watching = new AbortController();
  const { signal } = watching;
  const check = (): void => {
    if (!isErasedElsewhere()) return;
    watching.abort();
    listener();
  };
  watchOtherTabs(check, signal);
  // A page that was frozen, or kept for Back, is not told what it has missed.
  addEventListener('pageshow', check, { signal });
  document.addEventListener('visibilitychange', check, { signal });
}
