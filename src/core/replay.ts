import * as v from 'valibot';
import { clamp } from './clamp.ts';
import { finishJob, type Job } from './job.ts';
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
  end: Step<State>;
  private checkpoints: Step<State>[] = [];
  private checkpointGap = FIRST_CHECKPOINT_GAP;

  /** Undefined where the log is not a legal game. */
  static of<Setup, State>(rules: Rules<Setup, State>, recording: Recording<Setup>): Replay<Setup, State> | undefined {
    return finishJob(Replay.playing(rules, recording));
  }

  /** The same as a job, which yields the share that is played. */
  static *playing<Setup, State>(
    rules: Rules<Setup, State>,
    recording: Recording<Setup>,
  ): Job<Replay<Setup, State> | undefined, number> {
    const entries = readLog(recording.log);
    if (!entries || (entries.at(-1)?.at ?? 0) > recording.time) return undefined;
    const replay = new Replay(rules, recording, entries);
    for (let step: Step<State> | undefined = replay.end; step; step = replay.after(step)) {
      if (step.index % replay.checkpointGap === 0) replay.addCheckpoint(step);
      replay.times.push(step.head.time);
      replay.end = step;
      if (step.index % FIRST_CHECKPOINT_GAP === 0) yield step.head.time / (recording.time || 1);
    }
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

  /** The first step whose state has reached something that is never lost again, or else the end. */
  firstWith(hasReached: (state: State) => boolean): Step<State> {
    let step = this.checkpoints.findLast(({ head }) => !hasReached(head.state)) ?? this.checkpoints[0];
    while (step.index < this.end.index && !hasReached(step.head.state)) step = this.after(step) as Step<State>;
    return step;
  }

  /** Each step with the one before it. */
  *pairs(): Generator<[before: Step<State>, after: Step<State>]> {
    for (let before = this.at(0), after = this.after(before); after; before = after, after = this.after(before)) {
      yield [before, after];
    }
  }

  /** The recording as it stood at a step. */
  upTo({ entriesRead, head }: Step<State>): Recording<Setup> {
    const { setup, log } = this.recording;
    const isAll = entriesRead === this.entries.length;
    return { setup, log: isAll ? log : writeLog(this.entries.slice(0, entriesRead)), time: head.time };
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
export function* openingRun<Setup, State>(
  rules: Rules<Setup, State>,
  stored: Run,
): Job<Outcome<OpenedRun<Setup, State>, Unreadable>, number> {
  if (stored.rules > rules.version) return refuse('newer');
  const setup = v.safeParse(rules.setupSchema, stored.setup);
  if (!setup.success) return refuse('damaged');
  const run = { ...stored, setup: setup.output };
  const replay = yield* Replay.playing(rules, run);
  return replay ? accept({ run, replay }) : refuse('damaged');
}

export const openRun = <Setup, State>(
  rules: Rules<Setup, State>,
  stored: Run,
): Outcome<OpenedRun<Setup, State>, Unreadable> => finishJob(openingRun(rules, stored));
