import { onAbort } from '../core/signal.ts';

/** Keeps the screen on until the signal aborts, where the browser can. */
export function keepAwake(signal: AbortSignal): void {
  navigator.wakeLock?.request('screen').then(
    (lock) => onAbort(signal, () => void lock.release()),
    () => undefined,
  );
}
