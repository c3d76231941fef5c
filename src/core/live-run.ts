import { Stopwatch } from './clock.ts';
import { type Entry, writeEntry } from './log.ts';
import { afterEntry, afterTick, type Playhead } from './playhead.ts';
import { Replay } from './replay.ts';
import { isOver, type Rules } from './rules.ts';
import type { Run } from './run.ts';

/** A frame that took longer was a stall, and the game does not catch up on it. */
export const LONGEST_FRAME = 100;

interface AroundTick<State> {
  holds?(): boolean;
  before(): void;
  after(previous: State): void;
}

/** The clock and the log of a run in play: it times, checks and logs each action for a `Runner`. */
export class LiveRun<Setup, State> {
  private current: Playhead<State>;
  private lastEntryAt: number;
  private isHeld = false;
  private readonly clock: Stopwatch;
  private inspection?: Stopwatch;

  constructor(
    private readonly rules: Rules<Setup, State>,
    private logged: Run<Setup>,
    replay: Replay<Setup, State>,
    private readonly now: () => number,
  ) {
    this.current = replay.end.head;
    this.lastEntryAt = replay.entries.at(-1)?.at ?? 0;
    this.clock = new Stopwatch(now, logged.time);
    this.syncClock();
  }

  get head(): Playhead<State> {
    return this.current;
  }

  get time(): number {
    return this.clock.time;
  }

  get run(): Run<Setup> {
    const inspected = this.inspection && { inspection: Math.floor(this.inspection.time) };
    return { ...this.logged, ...inspected, time: Math.floor(this.time) };
  }

  setInspecting(isInspecting: boolean): void {
    this.inspection ??= new Stopwatch(this.now, this.logged.inspection);
    this.inspection.setRunning(isInspecting);
  }

  /** False where the rules refuse the action, which then leaves no trace. */
  act(action: Entry['action'], byApp?: true): boolean {
    const entry = { at: Math.floor(this.time), action, byApp };
    const next = afterEntry(this.rules, this.current, entry);
    if (!next) return false;
    const log = this.logged.log + writeEntry(entry, this.lastEntryAt);
    // An old save that is played on may get a move that only today's rules know.
    this.logged = { ...this.logged, rules: this.rules.version, log };
    this.lastEntryAt = entry.at;
    this.current = next;
    this.syncClock();
    return true;
  }

  setWasted(wasted: number): void {
    this.logged = { ...this.logged, wasted };
  }

  /** Swaps in the dealt board, for games that deal after the first touch. */
  replaceSetup(setup: Setup): void {
    const replay = Replay.of(this.rules, { ...this.run, setup });
    if (!replay) throw new Error('The moves so far do not fit the new setup.');
    this.logged = { ...this.logged, setup };
    this.current = replay.end.head;
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.syncClock();
  }

  /** Lets one frame's time pass in a ticking game, at `pace` times the normal speed. */
  advance(frameLength: number, pace: number, around: AroundTick<State>): void {
    if (this.isHeld || this.current.status !== 'playing') return;
    const target = this.time + pace * Math.min(frameLength, LONGEST_FRAME);
    for (let taken = 0; this.current.tick && this.current.tick.due <= target; taken++) {
      // At the normal pace the player sees every step, however late the frame.
      if (taken >= pace) return;
      if (around.holds?.()) {
        this.clock.set(Math.max(this.time, this.current.tick.due - 1));
        return;
      }
      around.before();
      const previous = this.current.state;
      this.current = afterTick(this.rules, this.current, target) ?? this.current;
      this.clock.set(this.current.time);
      around.after(previous);
      if (this.isHeld) return;
    }
    if (!isOver(this.current.status)) this.clock.set(target);
  }

  private syncClock(): void {
    if (isOver(this.current.status)) this.clock.set(this.current.time);
    // A ticking game's time is its frames' time, so the log and the steps on screen cannot drift apart.
    else this.clock.setRunning(!this.rules.ticks && !this.isHeld && this.current.status === 'playing');
  }
}
