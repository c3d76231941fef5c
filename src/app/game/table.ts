import $ from 'jquery';
import { LiveRun } from '../../core/live-run.ts';
import { HELP, UNDO } from '../../core/log.ts';
import { canUndo, isAtStepLimit, tickProgress } from '../../core/playhead.ts';
import type { Replay } from '../../core/replay.ts';
import { type Result, resultOf } from '../../core/result.ts';
import { isOver, type Move } from '../../core/rules.ts';
import type { Run } from '../../core/run.ts';
import { childController, Emitter } from '../../core/signal.ts';
import { writeSave } from '../../platform/storage/saves.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { withBusySign } from '../../ui/busy-sign.ts';
import { type Child, eachFrame, watchSize } from '../../ui/dom.ts';
import type { Change, Game, Host, Launcher, Phase, View } from '../../ui/game.ts';
import type { Frame } from './frame.ts';
import { hideHint, showHint } from './hint-panel.ts';
import { countDown, coverBoard } from './pause-cover.ts';

const CLOCK_INTERVAL = 250;
/** Between moves, so that a killed browser costs no more of the clock, or of a game that runs by itself. */
const SAVE_INTERVAL = 2000;

export interface Seat extends Launcher<unknown> {
  game: Game;
  frame: Frame;
  playAgain(firstMove?: Move): void;
}

/** One run in play: it stands between the rules, the view, the clock and the save. */
export class Table implements Host<unknown, unknown> {
  readonly isReplay = false;
  readonly view: View<unknown>;
  readonly layer: JQuery;
  readonly savedView: unknown;
  /** After every change of state or phase. */
  readonly changed = new Emitter();
  readonly signal: AbortSignal;
  readonly start: Seat['start'];
  readonly playAgain: Seat['playAgain'];
  private readonly live: LiveRun<unknown, unknown>;
  private halt?: { kind: 'pause' | 'countdown'; lifetime: AbortController };
  private ticking?: AbortController;
  private busySpells = 0;
  private pace = 1;
  private shownPhase?: Phase;

  constructor(
    private readonly seat: Seat,
    { view, ...run }: Run,
    replay: Replay<unknown, unknown>,
  ) {
    ({ signal: this.signal, start: this.start, playAgain: this.playAgain } = seat);
    this.savedView = view;
    this.live = new LiveRun(seat.game.rules, run, replay, () => performance.now());
    this.layer = seat.frame.newLayer();
    this.view = seat.game.createView(this.layer, this);
  }

  get run(): Run {
    return this.live.run;
  }

  get state(): unknown {
    return this.live.head.state;
  }

  get phase(): Phase {
    if (this.halt) return 'paused';
    return this.busySpells > 0 && !isOver(this.live.head.status) ? 'busy' : this.live.head.status;
  }

  /** Begun and not finished. */
  get isUnderWay(): boolean {
    return this.live.head.status === 'playing';
  }

  /** Not begun, and not helped with. */
  get isUntouched(): boolean {
    return this.live.head.status === 'ready' && !this.live.head.helped;
  }

  /** Leaving it for another game gives it up. A daily board that the player was helped with is begun too. */
  get isAtStake(): boolean {
    const { status, helped } = this.live.head;
    return this.isUnderWay || (status === 'ready' && helped && this.run.origin === 'daily');
  }

  /** Paused, and not yet counting down. */
  get isHidden(): boolean {
    return this.halt?.kind === 'pause';
  }

  get canUndo(): boolean {
    return canUndo(this.live.head);
  }

  get isAtStepLimit(): boolean {
    return isAtStepLimit(this.live.head);
  }

  /** Whether leaving it ends it with its score, rather than gives it up. */
  get canFinish(): boolean {
    return this.finishingMove !== undefined;
  }

  private get finishingMove(): Move | undefined {
    return this.seat.game.rules.finishingMove?.(this.state);
  }

  get result(): Result {
    return resultOf(this.seat.game.rules, this.run, this.live.head, Date.now());
  }

  begin(cause: 'deal' | 'jump'): void {
    this.draw({ cause });
    if (this.isUnderWay) this.pause();
    // Focusing forces a layout, which would be wasted before the view has taken its size.
    const untilSized = childController(this.signal);
    watchSize(this.layer, untilSized.signal, () => {
      untilSized.abort();
      if (this.isHidden) this.layer.next()[0].focus();
      else this.view.focus();
    });
  }

  play(move: Move): boolean {
    const previous = this.state;
    // Steering is allowed while the countdown runs.
    if (this.signal.aborted || this.isHidden || this.busySpells > 0 || !this.live.act(move)) return false;
    hideHint(this.seat.frame.stage);
    if (!this.seat.game.rules.ticks || this.phase !== this.shownPhase) this.save();
    this.draw({ cause: 'move', previous, move });
    return true;
  }

  finish(): void {
    const move = this.finishingMove;
    if (move === undefined) return;
    this.endHalt();
    this.play(move);
  }

  /** Ends it unseen, as another game takes its place. */
  leave(): void {
    if (this.finishingMove !== undefined) this.live.act(this.finishingMove);
  }

  undo(): void {
    const previous = this.state;
    if (this.phase !== 'playing' || !this.live.act(UNDO)) return;
    hideHint(this.seat.frame.stage);
    this.save();
    this.draw({ cause: 'undo', previous });
  }

  noteHelp(): void {
    if (!this.live.head.helped && this.live.act(HELP)) this.save();
  }

  async busy<Value>(work: Promise<Value>, label?: string): Promise<Value> {
    this.busySpells++;
    this.sync();
    try {
      return await (label ? withBusySign(work, this.seat.frame.stage, this.signal, label) : work);
    } finally {
      this.busySpells--;
      this.sync();
    }
  }

  replaceSetup(setup: unknown): void {
    this.live.replaceSetup(setup);
    this.save();
    this.sync();
  }

  showHint(content: Child, about?: JQuery): void {
    if (!this.signal.aborted) showHint(this.seat.frame.stage, this.view.board, content, about);
  }

  hideHint(): void {
    if (!this.signal.aborted) hideHint(this.seat.frame.stage);
  }

  setPace(pace: number): void {
    this.pace = pace;
  }

  pause(): void {
    if (this.isHidden || isOver(this.live.head.status)) return;
    const hadFocus = $.contains(this.layer[0], document.activeElement as Element);
    const cover = coverBoard(this.layer, this.haltFor('pause'), () => this.resume());
    if (hadFocus) cover[0].focus();
    this.save();
  }

  resume(): void {
    if (!this.isHidden) return;
    if (this.seat.game.rules.ticks && this.isUnderWay) {
      countDown(this.seat.frame.stage, this.view.watchedHeight?.(), this.haltFor('countdown'), () => this.endHalt());
    } else this.endHalt();
    this.view.focus();
  }

  save(): void {
    if (!this.signal.aborted && !isOver(this.live.head.status))
      writeSave({ ...this.run, view: this.view.remember?.() });
  }

  private haltFor(kind: 'pause' | 'countdown'): AbortSignal {
    this.halt?.lifetime.abort();
    this.halt = { kind, lifetime: childController(this.signal) };
    this.sync();
    return this.halt.lifetime.signal;
  }

  private endHalt(): void {
    this.halt?.lifetime.abort();
    this.halt = undefined;
    this.sync();
  }

  private draw(change: Change<unknown>): void {
    this.view.draw(this.state, change);
    this.sync();
    if (!this.ticking) this.paint();
  }

  private paint(): void {
    this.view.frame?.(tickProgress(this.live.head, this.live.time), this.live.time);
  }

  private showClock(): void {
    this.seat.frame.showClock(this.seat.game.formatClock(this.live.time));
  }

  private sync(): void {
    if (this.signal.aborted) return;
    const { phase } = this;
    this.showClock();
    this.seat.frame.showCounters(this.seat.game.counters(this.state));
    if (phase !== this.shownPhase) {
      this.shownPhase = phase;
      this.live.hold(phase === 'paused' || phase === 'busy');
      this.ticking?.abort();
      this.ticking = phase === 'playing' ? this.startTicking() : undefined;
      this.seat.frame.showPhase(phase);
      this.view.phaseChanged?.(phase);
      if (phase === 'paused') this.paint();
    }
    this.changed.emit();
  }

  private startTicking(): AbortController {
    const ticking = childController(this.signal);
    const timers = [setInterval(() => this.showClock(), CLOCK_INTERVAL), setInterval(() => this.save(), SAVE_INTERVAL)];
    ticking.signal.addEventListener('abort', () => timers.forEach(clearInterval));
    const { rules } = this.seat.game;
    if (!rules.ticks) return ticking;

    keepAwake(ticking.signal);
    const around = {
      before: (): void => this.view.beforeTick?.(),
      after: (previous: unknown): void => {
        const hasScored = rules.tally(previous).score !== rules.tally(this.state).score;
        if (hasScored) this.save();
        // Most steps change nothing around the board, and their frames are the longest already.
        if (hasScored || this.phase !== 'playing') this.draw({ cause: 'tick', previous });
        else this.view.draw(this.state, { cause: 'tick', previous });
      },
    };
    eachFrame(ticking.signal, (frameLength) => {
      this.live.advance(frameLength, this.pace, around);
      this.paint();
    });
    return ticking;
  }
}
