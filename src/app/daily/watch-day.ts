import { type Day, localDay } from '../../core/day.ts';
import { after, listen } from '../../ui/dom/lifetimes.ts';

/** Timers stand still while a device sleeps, and its clock or time zone can be changed. */
const LONGEST_WAIT = 30_000;

/** Calls back whenever the date on the player's wall becomes another. */
export function watchDay(signal: AbortSignal, listener: (today: Day) => void): void {
  let today = localDay(new Date());
  const check = (): void => {
    if (localDay(new Date()) === today) return;
    today = localDay(new Date());
    listener(today);
  };
  const keepChecking = (): void => {
    check();
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    after(Math.min(untilMidnight, LONGEST_WAIT), signal, keepChecking);
  };
  keepChecking();
  listen(document, 'visibilitychange', signal, check);
  listen(window, 'pageshow focus', signal, check);
}
