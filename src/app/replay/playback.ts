import { LONGEST_FRAME } from '../../core/live-run.ts';
import { HELP, UNDO } from '../../core/log.ts';
import { tickProgress } from '../../core/playhead.ts';
import type { Replay, Step } from '../../core/replay.ts';
import type { Run } from '../../core/run.ts';
import { childController, Emitter } from '../../core/signal.ts';
import { eachFrame } from '../../ui/dom.ts';
import type { Change, Game, Host, View } from '../../ui/game.ts';

const ignore = (): void => undefined;

function changeTo({ action }: Step<unknown>, previous: unknown): Change<unknown> | undefined {
  if (action === undefined) return { cause: 'tick', previous };
  if (action === HELP) return undefined;
  return action === UNDO ? { cause: 'undo', previous } : { cause: 'move', previous, move: action };
}

/** Plays a finished run into the game's own view, which is given a host that only watches. */
export class Playback {
  readonly view: View<unknown>;
  readonly moved = new Emitter();
  step: Step<unknown>;
  time = 0;
  speed = 1;
  private playing?: AbortController;

  constructor(
    game: Game,
    run: Run,
    private readonly replay: Replay<unknown, unknown>,
    layer: JQuery,
    private readonly signal: AbortSignal,
  ) {
    this.step = replay.at(0);
    const head = (): Step<unknown>['head'] => this.step.head;
    const host: Host<unknown, unknown> = {
      run,
      signal,
      isReplay: true,
      get state() {
        return head().state;
      },
      get phase() {
        return head().status;
      },
      play: () => false,
      start: async () => false,
      busy: (work) => work,
      noteHelp: ignore,
      replaceSetup: ignore,
      showHint: ignore,
      hideHint: ignore,
      setPace: ignore,
      pause: ignore,
      resume: ignore,
      finish: ignore,
      save: ignore,
      playAgain: ignore,
    };
    this.view = game.createView(layer, host);
    this.show(this.step, { cause: 'jump' });
  }

  get isPlaying(): boolean {
    return this.playing !== undefined;
  }

  get isAtEnd(): boolean {
    return this.step.index === this.replay.end.index;
  }

  play(): void {
    if (this.isAtEnd) this.seek(this.replay.at(0));
    this.playing?.abort();
    this.playing = childController(this.signal);
    eachFrame(this.playing.signal, (frameLength) => {
      this.time += Math.min(frameLength, LONGEST_FRAME) * this.speed;
      while (this.replay.times[this.step.index + 1] <= this.time) this.takeStep();
      if (this.isAtEnd) this.seek(this.step);
      else this.paint(tickProgress(this.step.head, this.time));
    });
  }

  pause(): void {
    this.playing?.abort();
    this.playing = undefined;
    this.moved.emit();
  }

  /** Stops at a step, or at a time within it. */
  seek(step: Step<unknown>, time?: number): void {
    this.pause();
    if (step.index === this.step.index + 1) this.takeStep();
    else if (step !== this.step) this.show(step, { cause: 'jump' });
    this.time = time ?? step.head.time;
    this.paint(time === undefined ? 1 : tickProgress(step.head, time));
  }

  private takeStep(): void {
    const next = this.replay.after(this.step) as Step<unknown>;
    this.show(next, changeTo(next, this.step.head.state));
  }

  private show(step: Step<unknown>, change: Change<unknown> | undefined): void {
    const isNewPhase = step.head.status !== this.step.head.status || step.index === 0;
    this.step = step;
    if (change) this.view.draw(step.head.state, change);
    if (isNewPhase) this.view.phaseChanged?.(step.head.status);
  }

  private paint(progress: number): void {
    this.view.frame?.(progress, this.time);
    this.moved.emit();
  }
}
