import { clamp } from './clamp.ts';
import { type Entry, HELP, UNDO } from './log.ts';
import type { Performance } from './performance.ts';
import { isOver, type Move, type Rules, type Status } from './rules.ts';

/** The moves that undo can take back, newest first. Only some keep their state, as a large board is 10 kB. */
interface Trail<State> {
  depth: number;
  move: Move;
  before?: Trail<State>;
  state?: State;
}

const KEEP_STATE_EVERY = 16;

/**
 * A game ends at this many entries and ticks, with the score that it has. It bounds the work that a made-up time can
 * ask for, and is more than the largest snake needs to fill its field by going round and round.
 */
const MOST_STEPS = 2_000_000;

/** One moment of a run. Playing, restoring and replaying all move through these, so they cannot disagree. */
export interface Playhead<State> {
  readonly state: State;
  readonly status: Status;
  /** When the latest entry or tick happened. */
  readonly time: number;
  /** When the step that is under way began, and when it ends. */
  readonly tick?: { from: number; due: number };
  readonly helped: boolean;
  /** The latest move was the app's. */
  readonly byApp?: true;
  /** How many entries and ticks led here. */
  readonly steps: number;
  readonly trail: Trail<State>;
}

export function startPlayhead<Setup, State>(rules: Rules<Setup, State>, setup: Setup): Playhead<State> {
  const state = rules.start(setup);
  return { state, status: 'ready', time: 0, helped: false, steps: 0, trail: { depth: 0, move: 0, state } };
}

function arrive<Setup, State>(rules: Rules<Setup, State>, head: Playhead<State>): Playhead<State> {
  const steps = head.steps + 1;
  const ruled = rules.status(head.state);
  if (steps === MOST_STEPS && !isOver(ruled)) return { ...head, steps, status: 'lost', tick: undefined };
  // Undoing the first move does not stop the clock.
  const status = ruled === 'ready' && head.status !== 'ready' ? 'playing' : ruled;
  const length = status === 'playing' ? rules.ticks?.length(head.state) : undefined;
  const tick = length === undefined ? undefined : (head.tick ?? { from: head.time, due: head.time + length });
  return { ...head, steps, status, tick };
}

function stateOf<Setup, State>(rules: Rules<Setup, State>, trail: Trail<State>): State {
  return trail.state ?? (rules.apply(stateOf(rules, trail.before as Trail<State>), trail.move) as State);
}

export const isAtStepLimit = ({ steps }: Playhead<unknown>): boolean => steps === MOST_STEPS;

export const canUndo = (head: Playhead<unknown>): boolean =>
  head.trail.before !== undefined && head.status !== 'won' && !isAtStepLimit(head);

/** Undefined where the rules refuse the entry. */
export function afterEntry<Setup, State>(
  rules: Rules<Setup, State>,
  head: Playhead<State>,
  { at: time, action, byApp }: Entry,
): Playhead<State> | undefined {
  if (action === UNDO) {
    const trail = head.trail.before;
    if (!trail || !canUndo(head)) return undefined;
    return arrive(rules, { ...head, time, trail, state: stateOf(rules, trail), helped: true, byApp });
  }
  if (isOver(head.status)) return undefined;
  if (action === HELP) return arrive(rules, { ...head, time, helped: true });
  const state = rules.apply(head.state, action);
  if (state === undefined) return undefined;
  const depth = head.trail.depth + 1;
  const trail = rules.ticks
    ? head.trail
    : { depth, move: action, before: head.trail, state: depth % KEEP_STATE_EVERY === 0 ? state : undefined };
  return arrive(rules, { ...head, time, trail, state, byApp, helped: head.helped || byApp === true });
}

/** The playhead after the next tick, where one falls due by `time`. */
export function afterTick<Setup, State>(
  rules: Rules<Setup, State>,
  head: Playhead<State>,
  time: number,
): Playhead<State> | undefined {
  if (!rules.ticks || !head.tick || head.tick.due > time) return undefined;
  return arrive(rules, { ...head, time: head.tick.due, tick: undefined, state: rules.ticks.step(head.state) });
}

/** How far the step under way has come at `time`, from 0 to 1. */
export const tickProgress = ({ tick }: Playhead<unknown>, time: number): number =>
  tick ? clamp((time - tick.from) / (tick.due - tick.from), 0, 1) : 1;

export function performanceAt<Setup, State>(rules: Rules<Setup, State>, head: Playhead<State>): Performance {
  const outcome = isOver(head.status) ? head.status : 'abandoned';
  return {
    outcome,
    time: head.time,
    ...rules.tally(head.state),
    helped: head.helped,
    ...(head.byApp && { byApp: true }),
  };
}
