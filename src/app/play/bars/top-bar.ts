import { every } from '../../../ui/dom/lifetimes.ts';
import { duringPhase } from '../wiring/during-phase.ts';
import type { RunOnScreen } from '../wiring/run-on-screen.ts';

const CLOCK_INTERVAL = 250;

/** Keeps the clock, the counters and the page's `data-status` true to the run. */
export function showFigures(shown: RunOnScreen): void {
  const { game, layout, runner, controls } = shown;
  const showClock = (): void => layout.showClock(game.formatClock(runner.time));
  const showClockAndCounters = (): void => {
    showClock();
    layout.showCounters([...game.counters(runner.state), ...(controls.counters?.() ?? [])]);
  };

  runner.watchPhase((phase) => {
    layout.showPhase(phase);
    showClockAndCounters();
  });
  // Most ticks change nothing up here, and their frames are the longest already.
  runner.on('changed', ({ cause }) => cause !== 'tick' && showClockAndCounters());
  runner.on('scored', showClockAndCounters);
  duringPhase(runner, 'playing', (signal) => every(CLOCK_INTERVAL, signal, showClock));
}
