import { working } from './controls.ts';
import { after, el } from './dom.ts';

const PATIENCE = 300;

/** Shows a sign over `place` if `work` takes long enough to be noticed. */
export async function withBusySign<Value>(
  work: Promise<Value>,
  place: JQuery,
  signal: AbortSignal,
  label = '',
): Promise<Value> {
  const sign = el('p.busy-sign', { role: 'status' }, working(label));
  const cancelSign = after(PATIENCE, signal, () => sign.appendTo(place));
  try {
    return await work;
  } finally {
    cancelSign();
    sign.remove();
  }
}
