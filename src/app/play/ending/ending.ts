import { mergeResults, type Result } from '../../../core/result.ts';
import { isOver } from '../../../core/rules.ts';
import { onAbort } from '../../../core/signal.ts';
import { playSound } from '../../../platform/audio.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { checkedResults, recentResult, recentResults } from '../../../platform/storage/results.ts';
import { isFinished } from '../../../platform/storage/saves.ts';
import { readExcerpt } from '../../../platform/storage/shelving.ts';
import { type Excerpt, topicsOf } from '../../../platform/storage/summary.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import { t } from '../../../ui/locales/index.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import type { Sheet } from '../../../ui/sheets/sheet.ts';
import { announce, showNote } from '../../../ui/sheets/toast.ts';
import { findAdvice } from '../../drills/advice.ts';
import { isStudied } from '../../drills/studying.ts';
import { describeOutcome, describePerformance } from '../../wording/results.ts';
import type { ActionBar } from '../bars/action-bar.ts';
import { fileRun, judgeResult } from '../runs/filing.ts';
import { canUndoLoss } from '../wiring/commands.ts';
import { type NextRun, type RunOnScreen, showsFigure } from '../wiring/run-on-screen.ts';
import { lookTimeOf } from './look-time.ts';
import { greetResult, openResultSheet } from './result-sheet.ts';

const FANFARE = [523, 659, 784, 1047].map((pitch, index) => ({
  pitch,
  delay: index * 0.09,
  length: 0.35,
  wave: 'triangle' as const,
}));

/** By now a move has been drawn. */
const MOVE_TIME = 300;

/** Waits for the run's end, and then files it and shows its result. A run that was over already only shows it. */
export class RunEnding {
  /** Held for the run's life, so that its last move need not check them all again. */
  readonly checked = checkedResults();
  private isSheetOpen = false;
  /** Undefined until the database has answered. */
  private stored?: Excerpt;
  private advice?: Promise<JQuery | undefined>;

  constructor(
    private readonly shown: RunOnScreen,
    private readonly bar: ActionBar,
    private readonly next: NextRun,
  ) {
    const { runner } = shown;
    runner.on('phase', (phase) => isOver(phase) && this.end());
    const earlier = isOver(runner.phase) && recentResult(runner.run.id);
    if (!earlier) return;
    void this.readResults(earlier);
    this.seekAdvice(earlier);
    // Once the rest of the screen is wired.
    queueMicrotask(() => runner.signal.aborted || this.present(earlier, false));
  }

  get offersUndo(): boolean {
    return this.isSheetOpen && canUndoLoss(this.shown);
  }

  private end(): void {
    const { game, layout, runner } = this.shown;
    if (isFinished(runner.run)) showNote(t.game.finishedElsewhere);
    const result = judgeResult(runner.resultAt(Date.now()));
    void fileRun(runner.run, result);
    void this.readResults(result);

    if (result.outcome === 'won' && !result.byApp) {
      playSound(...FANFARE);
      vibrate([20, 60, 20]);
    }
    announce(`${describeOutcome(result)} ${showsFigure(this.shown, result) ? describePerformance(result) : ''}`);
    after(MOVE_TIME, runner.signal, () => this.seekAdvice(result));
    // A game that runs by itself ends without warning, and a thumb that steers it may be on the bar.
    const keys = game.rules.ticks && layout.bar.find('button:enabled').prop('disabled', true);
    after(lookTimeOf(runner), runner.signal, () => {
      keys?.prop('disabled', false);
      this.present(result, true);
    });
  }

  /** A result is whole without it, so a failure is not told. */
  private seekAdvice(result: Result): void {
    const { card, game, runner } = this.shown;
    if (!isStudied(result)) return;
    this.advice = findAdvice(card, game, runner.run, result, runner.signal).catch(() => undefined);
  }

  private async readResults(result: Result): Promise<void> {
    this.stored = await readExcerpt(topicsOf(result), result);
  }

  private present(result: Result, isNew: boolean): void {
    const { shown, next } = this;
    const show = (): Sheet | undefined => {
      if (this.isSheetOpen) return undefined;
      const sheet = openResultSheet(shown, next, {
        result,
        results: this.knownWith(result),
        advice: this.advice,
      });
      this.giveWayTo(sheet);
      return sheet;
    };
    this.bar.offerResult(show);
    const sheet = openModals().length === 0 ? show() : undefined;
    if (isNew) greetResult(this.shown, result, sheet);
  }

  /** The sheet does not wait for a slow database: the recent results hold the record to beat. */
  private knownWith(result: Result): Excerpt {
    const others = (this.stored?.items ?? recentResults()).filter(({ id }) => id !== result.id);
    return { isWhole: false, ...this.stored, items: mergeResults([...others, result]) };
  }

  private giveWayTo(sheet: Sheet): void {
    const { root } = this.shown.layout;
    this.isSheetOpen = true;
    root.addClass('result-up');
    // The sheet's controls stand in for the bar's.
    this.bar.hideUntil(sheet.signal);
    onAbort(sheet.signal, () => {
      this.isSheetOpen = false;
      root.removeClass('result-up');
    });
  }
}
