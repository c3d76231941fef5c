import { isOver } from '../../../core/rules.ts';
import { childController } from '../../../core/signal.ts';
import { SIGN_DELAY, working } from '../../../ui/controls/busy-sign.ts';
import { switchRow } from '../../../ui/controls/rows.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import { type State, safeStart } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { sightOf } from '../solver/sight.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { askEngine } from './engine.ts';
import type { Advice } from './hints/advice.ts';
import type { Tutor } from './hints/tutor.ts';
import { loadOnUse } from './load-on-use.ts';
import { showLessonHint } from './path/lesson-hint.ts';
import type { Step } from './path/lesson-plans.ts';

/** Help during play: a hint in two parts, the walk through its proof, and the odds on the board. */
export class Coach {
  private showsOdds = false;
  /** Ends with the position that the engine was asked about. */
  private position?: AbortController;
  private timesAsked = 0;
  private advice?: Promise<Advice | undefined>;
  private tutor?: Tutor;

  constructor(
    private readonly context: PlayContext<Setup, State>,
    private readonly renderer: MinesRenderer,
    /** Of the lesson that is being played. */
    private readonly steps?: readonly Step[],
  ) {
    context.runner.on('changed', () => this.moveOn());
  }

  private get positionSignal(): AbortSignal {
    this.position ??= childController(this.context.signal);
    return this.position.signal;
  }

  private moveOn(): void {
    this.position?.abort();
    this.position = undefined;
    this.timesAsked = 0;
    this.advice = undefined;
    this.tutor = undefined;
    void this.refreshOdds();
  }

  async hint(): Promise<void> {
    const signal = this.positionSignal;
    this.timesAsked++;
    if (this.steps && showLessonHint(this.steps, this.context, this.renderer, this.timesAsked)) return;
    this.advice ??= this.think(signal);
    const advice = await this.advice;
    if (signal.aborted) return;
    if (advice) this.show(advice);
    else {
      this.advice = undefined;
      this.timesAsked = 0;
    }
  }

  /**
   * Whether a dig at `cell` only ends the walk. It may be aimed at a cell that is merely supposed safe, or at a
   * button of the panel that has just moved.
   */
  stopsWalkAt(cell: number): boolean {
    const { tutor } = this;
    if (!tutor?.isWalking || cell === tutor.cell) return false;
    tutor.showAnswer();
    return true;
  }

  oddsSwitch(): JQuery {
    const set = (isOn: boolean): void => {
      this.showsOdds = isOn;
      void this.refreshOdds();
      if (!isOn) this.renderer.showOdds(undefined);
    };
    return switchRow(t.showOdds, { get: () => this.showsOdds, set }, t.countsAsHelp);
  }

  private async refreshOdds(): Promise<void> {
    const { runner } = this.context;
    const { state } = runner;
    if (!this.showsOdds || safeStart(state) !== undefined || isOver(runner.phase)) return;
    const odds = await askEngine('odds', sightOf(state).position, this.positionSignal).catch(() =>
      this.reportFailure(),
    );
    if (!this.showsOdds) return;
    if (odds) runner.noteHelp();
    this.renderer.showOdds(odds ?? undefined);
  }

  private async think(signal: AbortSignal): Promise<Advice | undefined> {
    const { runner, words } = this.context;
    const { state } = runner;
    const cancelSign = after(SIGN_DELAY, signal, () => words.hint(working(t.thinking)));
    try {
      const { findAdvice } = await loadOnUse();
      return (await findAdvice(state, words, this.renderer, signal)) ?? void words.hide();
    } catch {
      return this.reportFailure();
    } finally {
      cancelSign();
    }
  }

  private reportFailure(): undefined {
    const { words } = this.context;
    // A note would not take the place of "Thinking".
    words.hide();
    words.note(el('span', { role: 'alert' }, t.engineFailed));
  }

  /** Each ask goes a step further: the numbers, the cell, and then the walk. */
  private show({ nudge, tutor }: Advice): void {
    this.context.runner.noteHelp();
    if (this.timesAsked === 1 && nudge) tutor.showNudge(nudge, () => void this.hint());
    else if (this.timesAsked > 2 && tutor.isOnShow) tutor.goOn();
    else tutor.showAnswer();
    this.tutor = tutor;
  }
}
