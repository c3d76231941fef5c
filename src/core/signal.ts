/** Runs `cleanUp` when the signal aborts, or now where it has. A signal is the lifetime of a screen or a view. */
export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  if (signal.aborted) cleanUp();
  else signal.addEventListener('abort', cleanUp, { once: true });
}

/** A lifetime that ends with its parent at the latest, and leaves no listener on the parent if it ends sooner. */
export function childController(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  else parent.addEventListener('abort', () => child.abort(), { signal: child.signal });
  return child;
}

export class Emitter<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  listen(listener: (event: Event) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    if (signal) onAbort(signal, () => this.listeners.delete(listener));
  }

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
