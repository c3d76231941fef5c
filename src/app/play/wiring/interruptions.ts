import type { Runner } from '../../../core/runner.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { Saver } from '../../../ui/game/play.ts';
import { screenCovered } from '../../../ui/sheets/sheet.ts';

/** Stops the clock and saves whenever the player cannot see the board, or cannot steer a game that runs by itself. */
export function pauseWhenAway(runner: Runner, saver: Saver, runsByItself: boolean): void {
  const { signal } = runner;
  const leave = (): void => (runner.isUnderWay ? runner.pause() : undefined);

  listen(document, 'visibilitychange', signal, () => document.hidden && leave());
  listen(window, 'pagehide', signal, () => {
    leave();
    saver.save();
  });
  if (runsByItself) {
    listen(window, 'blur', signal, leave);
    matchMedia('(orientation: portrait)').addEventListener('change', leave, { signal });
  }

  let isCovered = false;
  let isPausedForSheet = false;
  const standBack = (): void => {
    isPausedForSheet ||= runner.phase === 'playing' && isCovered;
    leave();
  };
  // A deal that was asked for just before the player looked away ends, and starts the clock, after it.
  runner.addController({ takeTurn: () => runner.phase === 'playing' && (isCovered || document.hidden) && standBack() });
  screenCovered.listen((isNowCovered) => {
    isCovered = isNowCovered;
    if (isCovered) standBack();
    else if (isPausedForSheet) {
      isPausedForSheet = false;
      if (!document.hidden) runner.resume();
    }
  }, signal);
}
