import { rivalOf, slotOf } from '../../../core/purpose.ts';
import { dayOf } from '../../../core/result.ts';
import { isOver, type Rules } from '../../../core/rules.ts';
import type { Runner } from '../../../core/runner.ts';
import { readSave, writeSave } from '../../../platform/storage/saves.ts';
import { every } from '../../../ui/dom/lifetimes.ts';
import type { Saver } from '../../../ui/game/play.ts';
import { duringPhase } from '../wiring/during-phase.ts';

/** Between moves, so that a killed browser costs no more of the clock, or of a game that runs by itself. */
const SAVE_INTERVAL = 2000;

/** A board that was only looked at needs no save where its own address brings it back, unless a friend's link led to it. */
const isWorthSaving = ({ run, isUntouched }: Runner): boolean =>
  !isUntouched ||
  slotOf(run.purpose) === undefined ||
  Boolean((run.counts && rivalOf(run.purpose)?.from) || (dayOf(run.purpose) && rivalOf(run.purpose)));

/** A game that ticks is saved as it scores rather than as it turns, which would lengthen too many frames. */
export function keepSaved(runner: Runner, { ticks }: Rules<unknown, unknown>, savedView: unknown): Saver {
  const saver = { view: savedView, save };
  function save(options?: { isInMove: boolean }): void {
    if (runner.signal.aborted || isOver(runner.phase) || !isWorthSaving(runner)) return;
    writeSave({ ...runner.run, view: saver.view }, options);
  }
  // Time that merely passes must not bring back a game that another tab has given up or erased.
  const refresh = (): void => readSave(runner.run) && save();
  runner.on(ticks ? 'scored' : 'changed', () => save({ isInMove: true }));
  runner.on('helped', () => save());
  runner.on('setupReplaced', () => save({ isInMove: true }));
  runner.on('phase', (phase) => (ticks || phase === 'paused') && save());
  duringPhase(runner, 'playing', (signal) => every(SAVE_INTERVAL, signal, refresh));
  return saver;
}
