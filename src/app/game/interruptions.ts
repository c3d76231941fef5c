import { listen } from '../../ui/dom.ts';
import { screenCovered } from '../../ui/sheet.ts';
import type { Table } from './table.ts';

/** Stops the clock and saves whenever the player cannot see the board, or cannot steer a game that runs by itself. */
export function pauseWhenAway(table: Table, runsByItself: boolean): void {
  const { signal } = table;
  const leave = (): void => (table.isUnderWay ? table.pause() : undefined);

  listen(document, 'visibilitychange', signal, () => document.hidden && leave());
  listen(window, 'pagehide', signal, () => {
    leave();
    table.save();
  });
  if (runsByItself) {
    listen(window, 'blur', signal, leave);
    matchMedia('(orientation: portrait)').addEventListener('change', leave, { signal });
  }

  let isCovered = false;
  let isPausedForSheet = false;
  const standBack = (): void => {
    isPausedForSheet ||= table.phase === 'playing' && isCovered;
    leave();
  };
  // A deal that was asked for just before the player looked away ends, and starts the clock, after it.
  table.changed.listen(() => table.phase === 'playing' && (document.hidden || isCovered) && standBack(), signal);
  screenCovered.listen((isNowCovered) => {
    isCovered = isNowCovered;
    if (isCovered) standBack();
    else if (isPausedForSheet) {
      isPausedForSheet = false;
      if (!document.hidden) table.resume();
    }
  }, signal);
}
