import { Emitter } from '../core/signal.ts';

const LAUNCH_TIME = 1000;

let apply: (() => void) | undefined;

export const updateArrived = new Emitter();

/** Switches to the downloaded version and reloads this tab alone. Undefined while there is none. */
export const pendingUpdate = (): (() => void) | undefined => apply;

export async function watchForUpdates(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  // An app that came from its cache has no hurry, and its board comes first. Asking the service worker is slower.
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (page?.workerStart > 0) await new Promise((resolve) => setTimeout(resolve, LAUNCH_TIME));
  try {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    const registration = await workbox.register();
    if (!registration) return;
    const offer = (): void => {
      apply = () => {
        if (!registration.waiting) return location.reload();
        registration.waiting.addEventListener('statechange', () => location.reload(), { once: true });
        workbox.messageSkipWaiting();
      };
      updateArrived.emit();
    };
    if (registration.waiting) offer();
    workbox.addEventListener('waiting', offer);
    // Another tab took the update. This one plays on with its own version until the player is ready.
    let wasControlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('controlling', () => {
      if (wasControlled) offer();
      wasControlled = true;
    });
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  } catch {
    // Without a service worker, as in some private windows, the app still plays online.
  }
}
