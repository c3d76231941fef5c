import type { Change } from '../../core/change.ts';
import { LONGEST_FRAME } from '../../core/live-run.ts';
import { HELP, UNDO } from '../../core/log.ts';
import { tickProgress } from '../../core/playhead.ts';
import type { Replay, Step } from '../../core/replay.ts';
import { childController, Emitter } from '../../core/signal.ts';
import { eachFrame } from '../../ui/dom/lifetimes.ts';
import type { Renderer } from '../../ui/game/renderer.ts';

function changeBetween(before: Step<unknown>, { action, head }: Step<unknown>): Change<unknown> {
  const states = { previous: before.head.state, state: head.state };
  if (action === undefined) return { cause: 'tick', ...states };
  return action === UNDO ? { cause: 'undo', ...states } : { cause: 'move', move: action, ...states };
}

/** Plays a finished run into the game's renderer. */
export class Playback {
  /** After each frame, seek and pause. */
  readonly moved = new Emitter();
  /** For each step that is animated rather than jumped to. */
  readonly changed = new Emitter<Change<unknown>>();
  step: Step<unknown>;
  time = 0;
  speed = 1;
  private playing?: AbortController;

  constructor(
    readonly renderer: Renderer,
    private readonly replay: Replay<unknown, unknown>,
    private readonly signal: AbortSignal,
  ) {
    this.step = replay.at(0);
    renderer.draw(this.step.head.state);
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
    else if (step !== this.step) this.jumpTo(step);
    this.time = time ?? step.head.time;
    this.paint(time === undefined ? 1 : tickProgress(step.head, time));
  }

  private takeStep(): void {
    const before = this.step;
    this.step = this.replay.after(before) as Step<unknown>;
    if (this.step.action === HELP) return;
    const change = changeBetween(before, this.step);
    this.renderer.draw(change.state, change);
    this.renderer.revealLatestMove?.();
    this.changed.emit(change);
  }

  private jumpTo(step: Step<unknown>): void {
    this.step = step;
    this.renderer.draw(step.head.state);
  }

  private paint(progress: number): void {
    this.renderer.paint?.(progress, this.time);
    this.moved.emit();
  }
}
