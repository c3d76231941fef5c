import type { Rival } from '../../core/run.ts';
import { formatMinutes } from '../../platform/format.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { every } from '../../ui/dom/lifetimes.ts';
import { boardName, describePerformance, isPlainLoss } from '../wording/results.ts';
import { duringPhase } from './during-phase.ts';
import type { RunOnScreen } from './run-on-screen.ts';
import { gameTexts as t } from './texts/index.ts';

const CLOCK_INTERVAL = 250;

const friendsAim = (rival: Rival): string =>
  isPlainLoss(rival) ? t.game.anyWin : t.game.toBeat(describePerformance(rival));

/** Keeps the clock, the counters, the caption and the page's `data-status` true to the run. */
export function showFigures({ game, layout, runner, controls }: RunOnScreen): void {
  const showClock = (): void => layout.showClock(game.formatClock(runner.time));
  const showClockAndCounters = (): void => {
    showClock();
    layout.showCounters([...game.counters(runner.state), ...(controls.counters?.() ?? [])]);
  };
  const showCaption = (): void => {
    const { run } = runner;
    const level = game.rules.level(run.setup);
    const aim =
      run.rival?.who === 'friend' ? friendsAim(run.rival) : run.par && t.today.aim(formatMinutes(run.par.gold));
    const name = run.warmUp ? t.today.warmUpName : boardName(game, { ...run, level });
    fill(
      layout.caption,
      aim && el('b.target', aim, ' '),
      name,
      (run.par || run.warmUp) && ` · ${game.levelName(level)}`,
    );
  };

  showCaption();
  // A game that deals after the first touch may change its level until then.
  runner.on('setupReplaced', showCaption);
  runner.watchPhase((phase) => {
    layout.showPhase(phase);
    showClockAndCounters();
  });
  // Most ticks change nothing up here, and their frames are the longest already.
  runner.on('changed', ({ cause }) => cause !== 'tick' && showClockAndCounters());
  runner.on('scored', showClockAndCounters);
  duringPhase(runner, 'playing', (signal) => every(CLOCK_INTERVAL, signal, showClock));
}
