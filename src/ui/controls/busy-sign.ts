import { el } from '../dom/elements.ts';
import { after } from '../dom/lifetimes.ts';

/** Work that takes longer than this shows that it is going on. */
export const SIGN_DELAY = 300;

/** Shows a sign over `place` if `work` takes long enough to be noticed. */
export async function withBusySign<Value>(
  work: Promise<Value>,
  place: JQuery,
  signal: AbortSignal,
  label = '',
): Promise<Value> {
  const sign = el('p.busy-sign', { role: 'status' }, working(label));
  const cancelSign = after(SIGN_DELAY, signal, () => sign.appendTo(place));
  try {
    return await work;
  } finally {
    cancelSign();
    sign.remove();
  }
}

/** A word with running dots, for work that takes a while. */
export const working = (label: string): JQuery => el('span.working', label, el('i'), el('i'), el('i'));
