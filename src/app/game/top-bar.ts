import { fill } from '../../ui/dom/elements.ts';
import { every } from '../../ui/dom/lifetimes.ts';
import { captionOf } from './caption.ts';
import { duringPhase } from './during-phase.ts';
import type { RunOnScreen } from './run-on-screen.ts';

const CLOCK_INTERVAL = 250;

/** Keeps the clock, the counters, the caption and the page's `data-status` true to the run. */
export function showFigures(shown: RunOnScreen): void {
  const { game, layout, runner, controls } = shown;
  const showClock = (): void => layout.showClock(game.formatClock(runner.time));
  const showClockAndCounters = (): void => {
    showClock();
    layout.showCounters([...game.counters(runner.state), ...(controls.counters?.() ?? [])]);
  };
  const showCaption = (): void => void fill(layout.caption, ...captionOf(shown));

  showCaption();
  // A game that deals after the first touch may change its level until then.
  runner.on('setupReplaced', showCaption);
  runner.watchPhase((phase) => {
    layout.showPhase(phase);
    // The offer of lessons goes with the first move.
    if (phase === 'playing' && layout.caption.children('a').length > 0) showCaption();
    showClockAndCounters();
  });
  // Most ticks change nothing up here, and their frames are the longest already.
  runner.on('changed', ({ cause }) => cause !== 'tick' && showClockAndCounters());
  runner.on('scored', showClockAndCounters);
  duringPhase(runner, 'playing', (signal) => every(CLOCK_INTERVAL, signal, showClock));
}
