import { prepareAudio } from '../../../platform/audio.ts';
import { formatNumber } from '../../../platform/format.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import { duration, tween } from '../../../ui/look/motion.ts';
import { prepareLiveRegion } from '../../../ui/sheets/toast.ts';

/** By now the board is on screen. */
const SETTLING_TIME = 400;

/** What the browser is slow to do the first time is done while the player looks at the board, not in their first move. */
export function wakeUp(signal: AbortSignal): void {
  after(SETTLING_TIME, signal, () => {
    prepareAudio();
    // A number with a separator wakes Intl.
    formatNumber(1000);
    prepareLiveRegion();
    tween(duration('quick'), 'settle', () => undefined).finish();
    duration('calm');
  });
}
