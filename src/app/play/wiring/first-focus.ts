import { childController } from '../../../core/signal.ts';
import { watchSize } from '../../../ui/dom/lifetimes.ts';

/** Focusing forces a layout, which would be wasted before the renderer has taken its size. */
export function focusWhenSized(drawing: JQuery, signal: AbortSignal, focus: () => void): void {
  const untilSized = childController(signal);
  watchSize(drawing, untilSized.signal, () => {
    untilSized.abort();
    focus();
  });
}
