import * as v from 'valibot';
import { clamp } from './clamp.ts';
import { type Entry, readLog, writeLog } from './log.ts';
import { accept, type Outcome, refuse } from './outcome.ts';
import { afterEntry, afterTick, isAtStepLimit, type Playhead, startPlayhead } from './playhead.ts';
import type { Rules } from './rules.ts';
import type { Recording, Run } from './run.ts';
import type { Unreadable } from './stored.ts';

const FIRST_CHECKPOINT_GAP = 64;
/** Past this many, every other one is dropped, so that a very long game takes no more memory for them. */
const MOST_CHECKPOINTS = 2048;

/** A place in a run: the moment after `index` steps, a step being an entry of the log or a tick. */
export interface Step<State> {
  index: number;
  head: Playhead<State>;
  /** What led here; undefined for a tick and for the start. */
  action?: Entry['action'];
  entriesRead: number;
}

function nextStep<Setup, State>(
  rules: Rules<Setup, State>,
  entries: readonly Entry[],
  endTime: number,
  { head, entriesRead }: Step<State>,
): Step<State> | undefined {
  const entry: Entry | undefined = entries[entriesRead];
  const ticked = afterTick(rules, head, entry?.at ?? endTime);
  if (ticked) return { index: ticked.steps, head: ticked, entriesRead };
  const played = entry && afterEntry(rules, head, entry);
  return played && { index: played.steps, head: played, action: entry.action, entriesRead: entriesRead + 1 };
}

/** A recording that has been played through once, and can now be wound to any step. */
export class Replay<Setup, State> {
  /** The time of each step. */
  readonly times: number[] = [];
  readonly end: Step<State>;
  private checkpoints: Step<State>[] = [];
  private checkpointGap = FIRST_CHECKPOINT_GAP;

  /** Undefined where the log is not a legal game. */
  static of<Setup, State>(rules: Rules<Setup, State>, recording: Recording<Setup>): Replay<Setup, State> | undefined {
    const entries = readLog(recording.log);
    if (!entries || (entries.at(-1)?.at ?? 0) > recording.time) return undefined;
    const replay = new Replay(rules, recording, entries);
    const { head, entriesRead } = replay.end;
    const goesPastLimit = isAtStepLimit(head) && recording.time > head.time;
    return entriesRead === entries.length && !goesPastLimit ? replay : undefined;
  }

  private constructor(
    private readonly rules: Rules<Setup, State>,
    private readonly recording: Recording<Setup>,
    readonly entries: readonly Entry[],
  ) {
    this.end = { index: 0, head: startPlayhead(rules, recording.setup), entriesRead: 0 };
    for (let step: Step<State> | undefined = this.end; step; step = this.after(step)) {
      if (step.index % this.checkpointGap === 0) this.addCheckpoint(step);
      this.times.push(step.head.time);
      this.end = step;
    }
  }

  after(step: Step<State>): Step<State> | undefined {
    return nextStep(this.rules, this.entries, this.recording.time, step);
  }

  at(index: number): Step<State> {
    const wanted = clamp(index, 0, this.end.index);
    let step = this.checkpoints[Math.floor(wanted / this.checkpointGap)];
    while (step.index < wanted) step = this.after(step) as Step<State>;
    return step;
  }

  /** The latest step that has happened by `time`. */
  atTime(time: number): Step<State> {
    return this.at(this.times.findLastIndex((stepTime) => stepTime <= time));
  }

  /** Each step with the one before it. */
  *pairs(): Generator<[before: Step<State>, after: Step<State>]> {
    for (let before = this.at(0), after = this.after(before); after; before = after, after = this.after(before)) {
      yield [before, after];
    }
  }

  /** The recording as it stood at a step. */
  upTo({ entriesRead, head }: Step<State>): Recording<Setup> {
    return { setup: this.recording.setup, log: writeLog(this.entries.slice(0, entriesRead)), time: head.time };
  }

  private addCheckpoint(step: Step<State>): void {
    this.checkpoints.push(step);
    if (this.checkpoints.length <= MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.checkpointGap *= 2;
  }
}

/** A run whose log has been played through by its rules. */
export interface OpenedRun<Setup = unknown, State = unknown> {
  run: Run<Setup>;
  replay: Replay<Setup, State>;
}

/** Checks a run from outside against its game's rules. */
export function openRun<Setup, State>(
  rules: Rules<Setup, State>,
  stored: Run,
): Outcome<OpenedRun<Setup, State>, Unreadable> {
  if (stored.rules > rules.version) return refuse('newer');
  const setup = v.safeParse(rules.setupSchema, stored.setup);
  if (!setup.success) return refuse('damaged');
  const run = { ...stored, setup: setup.output };
  const replay = Replay.of(rules, run);
  return replay ? accept({ run, replay }) : refuse('damaged');
}
