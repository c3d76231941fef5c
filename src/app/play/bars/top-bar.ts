import { factsOf } from '../../../core/purpose.ts';
import { formatTime } from '../../../platform/format.ts';
import { every } from '../../../ui/dom/lifetimes.ts';
import { relaxedSetting } from '../../../ui/look/relaxed.ts';
import { duringPhase } from '../wiring/during-phase.ts';
import type { RunOnScreen } from '../wiring/run-on-screen.ts';

const CLOCK_INTERVAL = 250;
/** Twice a tenth, so that a late timer skips none. */
const TENTHS_INTERVAL = 50;

/** Keeps the clock, the counters and the page's `data-status` true to the run. */
export function showFigures(shown: RunOnScreen): void {
  const { game, layout, runner, controls } = shown;
  const { isForGuests } = factsOf(runner.run.purpose);
  const showClock = (): void => layout.showClock(formatTime(runner.time, controls.showsTenths?.() ? 1 : 0));
  const showCounters = (): void =>
    layout.showCounters(isForGuests ? [] : [...game.counters(runner.state), ...(controls.counters?.() ?? [])]);

  layout.root.toggleClass('unmeasured', shown.isUnmeasured).toggleClass('relaxed', relaxedSetting.get());
  runner.watchPhase((phase) => {
    layout.showPhase(phase);
    showClock();
    showCounters();
  });
  // Most ticks change nothing up here, and their frames are the longest already.
  runner.on('changed', ({ cause }) => cause !== 'tick' && showCounters());
  runner.on('scored', showCounters);
  duringPhase(runner, 'playing', (signal) =>
    every(controls.showsTenths?.() ? TENTHS_INTERVAL : CLOCK_INTERVAL, signal, showClock),
  );
}
