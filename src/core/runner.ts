import type { Change } from './change.ts';
import type { Controller } from './controller.ts';
import { LiveRun } from './live-run.ts';
import { type Entry, HELP, UNDO } from './log.ts';
import { canUndo, isAtStepLimit, tickProgress } from './playhead.ts';
import type { OpenedRun } from './replay.ts';
import type { Result } from './result.ts';
import { resultOf } from './result-of.ts';
import { isOver, type Move, type Rules, type Status } from './rules.ts';
import type { Run } from './run.ts';

/** The rules' status, unless the clock is held: by work such as dealing or by `stop`, by a pause, or by the count after one. */
export type Phase = Status | 'busy' | 'paused' | 'countdown';

export interface RunnerEvents<Setup, State> {
  changed: Change<State>;
  /** After the `changed` that raised the score, or the rules' `progress`. */
  scored: number;
  /** After the `changed` that led to it, if one did. */
  phase: Phase;
  helped: undefined;
  setupReplaced: Setup;
}

type Listeners<Events> = { [Type in keyof Events]?: ((event: Events[Type]) => void)[] };

/** Owns one run in play. It takes commands and emits events, until its signal aborts. */
export class Runner<Setup = unknown, State = unknown> {
  private readonly live: LiveRun<Setup, State>;
  private readonly listeners: Listeners<RunnerEvents<Setup, State>> = {};
  private readonly controllers: Controller[] = [];
  private halt?: 'paused' | 'countdown';
  private busySpells = 0;
  private isStopped = false;
  private pace = 1;
  private toldPhase: Phase;
  private isEmitting = false;
  private isGivingTurns = false;
  private isTurnDue = false;

  /** A run that is under way begins paused. `now` is a monotonic clock. */
  constructor(
    private readonly rules: Rules<Setup, State>,
    { run, replay }: OpenedRun<Setup, State>,
    now: () => number,
    readonly signal: AbortSignal,
  ) {
    this.live = new LiveRun(rules, run, replay, now);
    this.halt = this.isUnderWay ? 'paused' : undefined;
    this.live.hold(this.isUnderWay);
    this.toldPhase = this.phase;
  }

  get run(): Run<Setup> {
    return this.live.run;
  }

  get state(): State {
    return this.live.head.state;
  }

  get time(): number {
    return this.live.time;
  }

  /** How far the tick under way has come, from 0 to 1. A stopped run shows its last step whole. */
  get tickProgress(): number {
    return this.isStopped ? 1 : tickProgress(this.live.head, this.live.time);
  }

  get phase(): Phase {
    const { status } = this.live.head;
    if (isOver(status)) return status;
    return this.halt ?? (this.busySpells > 0 ? 'busy' : status);
  }

  /** Begun and not finished. */
  get isUnderWay(): boolean {
    return this.live.head.status === 'playing';
  }

  get isHelped(): boolean {
    return this.live.head.helped;
  }

  /** Not begun, and not helped with. */
  get isUntouched(): boolean {
    return this.live.head.status === 'ready' && !this.isHelped;
  }

  get isAtStepLimit(): boolean {
    return isAtStepLimit(this.live.head);
  }

  get canUndo(): boolean {
    return canUndo(this.live.head);
  }

  /** Whether it can be ended where it stands. */
  get canFinish(): boolean {
    return this.finishingMove !== undefined;
  }

  /** Whether leaving it for another game ends it with its score, rather than gives it up. */
  get keepsScore(): boolean {
    return this.canFinish && this.rules.tally(this.state).score !== undefined;
  }

  resultAt(endedAt: number): Result {
    return resultOf(this.rules, this.run, this.live.head, endedAt);
  }

  /** A listener only watches: a command given from it throws. */
  on<Type extends keyof RunnerEvents<Setup, State>>(
    type: Type,
    listener: (event: RunnerEvents<Setup, State>[Type]) => void,
  ): void {
    this.listeners[type] ??= [];
    this.listeners[type].push(listener);
  }

  /** Tells the phase now, and each time that it changes. */
  watchPhase(listener: (phase: Phase) => void): void {
    this.on('phase', listener);
    listener(this.phase);
  }

  addController(controller: Controller): void {
    this.controllers.push(controller);
    if (this.takesCommands()) this.giveTurns();
  }

  /** False where the move is refused, which then leaves no trace. Steering is allowed during a countdown. */
  play(move: Move, { byApp }: Pick<Entry, 'byApp'> = {}): boolean {
    if (!this.takesCommands() || this.halt === 'paused' || this.busySpells > 0) return false;
    const previous = this.state;
    if (this.controllers.some((controller) => controller.allows?.(move) === false) || !this.live.act(move, byApp))
      return false;
    this.tell({ cause: 'move', move, previous, state: this.state });
    return true;
  }

  undo(): void {
    const previous = this.state;
    if (this.takesCommands() && this.phase === 'playing' && this.live.act(UNDO))
      this.tell({ cause: 'undo', previous, state: this.state });
  }

  /** Call it whenever the player is helped. It goes into the log, and rules out a record. */
  noteHelp(): void {
    if (!this.takesCommands() || this.live.head.helped || !this.live.act(HELP)) return;
    this.emit('helped', undefined);
    this.settle();
  }

  /** Runs or holds the clock of the run's `inspection`. It emits nothing, so a listener may call it. */
  setInspecting(isInspecting: boolean): void {
    this.live.setInspecting(isInspecting);
  }

  /** For a game that counts wasted clicks. A run that was begun without the count stays without it. */
  startWastedCount(): void {
    const { log, wasted = 0 } = this.run;
    if (this.takesCommands() && log === '') this.live.setWasted(wasted);
  }

  /** Call it for a click that changed nothing. */
  noteWasted(): void {
    const { wasted } = this.run;
    if (this.takesCommands() && wasted !== undefined && !isOver(this.phase)) this.live.setWasted(wasted + 1);
  }

  /** For a game that deals after the first touch. The moves so far are applied to the new setup. */
  replaceSetup(setup: Setup): void {
    if (!this.takesCommands()) return;
    this.live.replaceSetup(setup);
    this.emit('setupReplaced', setup);
    this.settle();
  }

  pause(): void {
    if (this.takesCommands() && this.halt !== 'paused' && !this.isStopped && !isOver(this.phase))
      this.setHalt('paused');
  }

  /** A game that ticks counts down first, until `endCountdown`. */
  resume(): void {
    if (this.takesCommands() && this.halt === 'paused')
      this.setHalt(this.rules.ticks && this.isUnderWay ? 'countdown' : undefined);
  }

  endCountdown(): void {
    if (this.takesCommands() && this.halt === 'countdown') this.setHalt(undefined);
  }

  /** Ends play for good where it stands, with no pause or count to hide it. A listener to `changed` may call it. */
  stop(): void {
    this.isStopped = true;
    this.halt = undefined;
    this.busySpells++;
    if (!this.isEmitting) this.settle();
  }

  /** Plays the rules' finishing move, also during a pause. */
  finish(): void {
    const { state: previous, finishingMove: move } = this;
    if (this.takesCommands() && move !== undefined && this.live.act(move))
      this.tell({ cause: 'move', move, previous, state: this.state });
  }

  /** Like `finish`, but with no event, as another game is about to take its place. */
  finishUnseen(): void {
    if (this.takesCommands() && this.finishingMove !== undefined) this.live.act(this.finishingMove);
  }

  /** No move is taken and the clock stands until `work` settles. */
  async whileBusy<Value>(work: Promise<Value>): Promise<Value> {
    this.countBusySpell(1);
    try {
      return await work;
    } finally {
      this.countBusySpell(-1);
    }
  }

  /** Runs a game that ticks at a multiple of its speed. */
  setPace(pace: number): void {
    if (this.takesCommands()) this.pace = pace;
  }

  /** Lets one frame's time pass in a game that ticks. */
  advance(frameLength: number): void {
    if (!this.takesCommands()) return;
    this.live.advance(frameLength, this.pace, {
      holds: () => this.controllers.some((controller) => controller.holdsTick?.()),
      before: () => {
        for (const controller of this.controllers) controller.beforeTick?.();
      },
      after: (previous) => this.tell({ cause: 'tick', previous, state: this.state }),
    });
  }

  private get finishingMove(): Move | undefined {
    return this.rules.finishingMove?.(this.state);
  }

  private takesCommands(): boolean {
    if (this.isEmitting) throw new Error('A runner takes no command while it emits. Give it in a controller’s turn.');
    return !this.signal.aborted;
  }

  private setHalt(halt: Runner['halt']): void {
    this.halt = halt;
    this.settle();
  }

  private countBusySpell(change: 1 | -1): void {
    if (!this.takesCommands()) return;
    this.busySpells += change;
    this.settle();
  }

  private tell(change: Change<State>): void {
    this.emit('changed', change);
    const { rules } = this;
    const [before, score] = [change.previous, change.state].map(
      (state) => rules.progress?.(state) ?? rules.tally(state).score,
    );
    if (score !== undefined && score !== before) this.emit('scored', score);
    this.settle();
  }

  /** Ends each command: the clock and the listeners learn of a new phase, and then the controllers may answer. */
  private settle(): void {
    const { phase } = this;
    if (phase !== this.toldPhase) {
      this.toldPhase = phase;
      this.live.hold(phase === 'busy' || phase === 'paused' || phase === 'countdown');
      this.emit('phase', phase);
    }
    this.giveTurns();
  }

  private emit<Type extends keyof RunnerEvents<Setup, State>>(
    type: Type,
    event: RunnerEvents<Setup, State>[Type],
  ): void {
    this.isEmitting = true;
    try {
      for (const listener of this.listeners[type] ?? []) listener(event);
    } finally {
      this.isEmitting = false;
    }
  }

  /** A command in a turn earns everyone another turn after it, so no turn begins inside another. */
  private giveTurns(): void {
    this.isTurnDue = true;
    if (this.isGivingTurns) return;
    this.isGivingTurns = true;
    try {
      while (this.isTurnDue) {
        this.isTurnDue = false;
        for (const controller of this.controllers) controller.takeTurn?.();
      }
    } finally {
      this.isGivingTurns = false;
    }
  }
}
