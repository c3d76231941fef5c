import { formatTime } from '../../../platform/format.ts';
import { every } from '../../../ui/dom/lifetimes.ts';
import { duringPhase } from '../wiring/during-phase.ts';
import type { RunOnScreen } from '../wiring/run-on-screen.ts';

const CLOCK_INTERVAL = 250;

/** Keeps the clock, the counters and the page's `data-status` true to the run. */
export function showFigures(shown: RunOnScreen): void {
  const { game, layout, runner, controls } = shown;
  const showClock = (): void => layout.showClock(formatTime(runner.time));
  const showCounters = (): void =>
    layout.showCounters([...game.counters(runner.state), ...(controls.counters?.() ?? [])]);

  layout.root.toggleClass('unmeasured', shown.isUnmeasured);
  runner.watchPhase((phase) => {
    layout.showPhase(phase);
    showClock();
    showCounters();
  });
  // Most ticks change nothing up here, and their frames are the longest already.
  runner.on('changed', ({ cause }) => cause !== 'tick' && showCounters());
  runner.on('scored', showCounters);
  duringPhase(runner, 'playing', (signal) => every(CLOCK_INTERVAL, signal, showClock));
}
