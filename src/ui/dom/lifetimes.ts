import $ from 'jquery';
import { onAbort } from '../../core/signal.ts';

/**
 * Hears an event on its way down, before any control acts on it or stops it. jQuery has no capture phase.
 * Without a signal it lasts as long as the target.
 */
export function listenFirst<Kind extends Event = Event>(
  target: EventTarget,
  events: string,
  listener: (event: Kind) => void,
  signal?: AbortSignal,
): void {
  for (const type of events.split(' '))
    target.addEventListener(type, listener as EventListener, { capture: true, signal });
}

/** Binds with jQuery until the signal aborts, and hands the listener the browser's own event. */
export function listen<Kind extends Event = Event>(
  target: EventTarget | JQuery,
  events: string,
  signal: AbortSignal,
  listener: (event: Kind) => void,
): void {
  const bound = $(target as HTMLElement);
  // jQuery would take a `false` that a listener happens to return as an order to cancel the event.
  const handler = (event: JQuery.TriggeredEvent): void => void listener(event.originalEvent as Kind);
  bound.on(events, handler);
  onAbort(signal, () => bound.off(events, handler));
}

/** Reports the element's size in CSS pixels, transforms aside: before it is first painted and on each change. */
export function watchSize(
  element: JQuery,
  signal: AbortSignal,
  listener: (width: number, height: number) => void,
): void {
  const observer = new ResizeObserver(([{ contentRect }]) => listener(contentRect.width, contentRect.height));
  observer.observe(element[0]);
  onAbort(signal, () => observer.disconnect());
}

/** A timeout that ends with the signal. Returns a way to cancel it sooner. */
export function after(delay: number, signal: AbortSignal, action: () => void): () => void {
  const cancel = (): void => {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
  };
  const timer = setTimeout(() => {
    cancel();
    if (!signal.aborted) action();
  }, delay);
  signal.addEventListener('abort', cancel);
  return cancel;
}

/** An interval that ends with the signal. */
export function every(interval: number, signal: AbortSignal, action: () => void): void {
  const timer = setInterval(action, interval);
  onAbort(signal, () => clearInterval(timer));
}

/** Calls back before each paint, with the milliseconds since the last one. */
export function eachFrame(signal: AbortSignal, listener: (frameLength: number) => void): void {
  let previous: number | undefined;
  let request = requestAnimationFrame(function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const frameLength = now - (previous ?? now);
    previous = now;
    listener(frameLength);
  });
  onAbort(signal, () => cancelAnimationFrame(request));
}
