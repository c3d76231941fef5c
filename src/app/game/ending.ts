import $ from 'jquery';
import { isSuccess, mergeResults, type Result } from '../../core/result.ts';
import { isOver } from '../../core/rules.ts';
import { onAbort } from '../../core/signal.ts';
import { playSound } from '../../platform/audio.ts';
import { vibrate } from '../../platform/haptics.ts';
import { type Listing, reportIfPartial } from '../../platform/storage/listing.ts';
import { listResults, recentResults } from '../../platform/storage/results.ts';
import { isFinished } from '../../platform/storage/saves.ts';
import { after } from '../../ui/dom/lifetimes.ts';
import { openModals } from '../../ui/sheets/modals.ts';
import { announce, showNote } from '../../ui/sheets/toast.ts';
import { protectData } from '../install/protect-data.ts';
import { describePerformance } from '../wording/results.ts';
import type { ActionBar } from './action-bar.ts';
import { makeRoomFor } from './make-room.ts';
import { canUndoLoss, openResultSheet } from './result-sheet.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { asItCounts, closeRun } from './runs.ts';
import { gameTexts as t } from './texts/index.ts';

/** Time to see what happened, and for a finger that was still tapping to stop. */
const LOOK_TIME = 800;
const FANFARE = [523, 659, 784, 1047].map((pitch, index) => ({
  pitch,
  delay: index * 0.09,
  length: 0.35,
  wave: 'triangle' as const,
}));

/** Waits for the run's end, and then files it and shows its result. */
export class Ending {
  private isSheetOpen = false;
  /** Undefined until the database has answered. */
  private stored?: Listing<Result>;

  constructor(
    private readonly shown: RunOnScreen,
    private readonly bar: ActionBar,
    private readonly next: NextRun,
  ) {
    shown.runner.on('phase', (phase) => isOver(phase) && this.end());
  }

  get offersUndo(): boolean {
    return this.isSheetOpen && canUndoLoss(this.shown);
  }

  private end(): void {
    const { runner } = this.shown;
    if (isFinished(runner.run)) showNote(t.game.finishedElsewhere);
    const result = asItCounts(runner.resultAt(Date.now()));
    void closeRun(runner.run, result);
    void listResults().then((stored) => {
      this.stored = stored;
      reportIfPartial(stored);
    });

    if (result.outcome === 'won') {
      playSound(...FANFARE);
      vibrate([20, 60, 20]);
    }
    announce(`${result.outcome === 'won' ? t.result.won : t.result.lost} ${describePerformance(result)}`);
    after($.fx.off ? LOOK_TIME / 2 : LOOK_TIME, runner.signal, () => {
      this.bar.offerResult(() => this.openSheet(result));
      if (openModals().length === 0) this.openSheet(result);
      if (isSuccess(result)) protectData(runner.signal);
    });
  }

  private openSheet(result: Result): void {
    if (this.isSheetOpen) return;
    const { root } = this.shown.layout;
    // The sheet does not wait for a slow database: the recent results hold every record.
    const others = (this.stored?.items ?? recentResults()).filter(({ id }) => id !== result.id);
    const known = { items: mergeResults([...others, result]), isWhole: this.stored?.isWhole ?? false };
    const sheet = openResultSheet(this.shown, this.next, result, known);
    this.isSheetOpen = true;
    root.addClass('result-up');
    // The sheet's controls stand in for the bar's.
    this.bar.hideUntil(sheet.signal);
    makeRoomFor(sheet, this.shown);
    onAbort(sheet.signal, () => {
      this.isSheetOpen = false;
      root.removeClass('result-up');
    });
  }
}
