import { recover } from '../../platform/storage/recovery.ts';
import { storageTrouble } from '../../platform/storage/trouble.ts';
import { listenFirst } from '../../ui/dom/lifetimes.ts';
import { keepingTroubles } from './troubles.ts';

/** From the launch, for which the database is usually quicker than a game's code. */
const PATIENCE = 500;

let deadline = Promise.resolve();
let hasGoneAhead = false;

/** Waits until what a killed browser lost is back, but not for long. */
export async function waitForRecovery(): Promise<void> {
  if (!(await Promise.race([recover(), deadline.then(() => undefined)]))) hasGoneAhead = true;
}

/** A screen that could not wait is drawn again with what came back, unless the player has touched it. */
export async function recoverAtLaunch(redraw: () => void): Promise<void> {
  deadline = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const untouched = new AbortController();
  listenFirst(window, 'pointerdown keydown', () => untouched.abort(), untouched.signal);
  const outcome = await recover();
  if (outcome === 'failed') storageTrouble.emit('noDatabase');
  if (outcome === 'changed' && hasGoneAhead && !untouched.signal.aborted) keepingTroubles(redraw);
  untouched.abort();
}
