import { onAbort } from '../../core/signal.ts';
import { formatPercent } from '../../platform/format.ts';
import type { Progress } from '../../platform/slices.ts';
import { el } from '../dom/elements.ts';
import { after } from '../dom/lifetimes.ts';
import { t } from '../locales/index.ts';

/** Work that takes longer than this shows that it is going on. */
export const SIGN_DELAY = 300;

/** Shows a sign over `place` if `work` takes long enough to be noticed. */
export async function withBusySign<Value>(
  work: Promise<Value>,
  place: JQuery,
  signal: AbortSignal,
  label = '',
): Promise<Value> {
  const sign = el('p.busy-sign', { role: 'status' }, working(label, signal));
  const cancelSign = after(SIGN_DELAY, signal, () => {
    sign.appendTo(place);
    // A call that is cancelled never settles.
    onAbort(signal, () => sign.remove());
  });
  try {
    return await work;
  } finally {
    cancelSign();
    sign.remove();
  }
}

const signs = new WeakMap<AbortSignal, Progress>();

/** Shows how far the work is on the latest sign that was made with this signal. */
export const progressOn =
  (signal: AbortSignal): Progress =>
  (share) =>
    signs.get(signal)?.(share);

/** A word with running dots, for work that takes a while. */
export function working(label: string, signal?: AbortSignal): JQuery {
  const sign = el('span.working', label, el('i'), el('i'), el('i'));
  if (!signal) return sign;
  // A role of its own keeps a live region from reading out every figure.
  const figure = el('span', { role: 'progressbar', 'aria-label': label || t.working, 'aria-live': 'off' });
  signs.set(signal, (share) => {
    if (sign[0].isConnected)
      figure
        .text(` ${formatPercent(share)}`)
        .attr('aria-valuenow', Math.round(100 * share))
        .appendTo(sign);
  });
  return sign;
}
