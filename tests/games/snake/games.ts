import { type Entry, writeLog } from '../../../src/core/log.ts';
import { afterEntry, afterTick, startPlayhead } from '../../../src/core/playhead.ts';
import { Replay } from '../../../src/core/replay.ts';
import { RIGHT } from '../../../src/games/snake/rules/geometry.ts';
import { PILOTED, rules, type State } from '../../../src/games/snake/rules/rules.ts';
import type { Setup } from '../../../src/games/snake/rules/setup.ts';
import { towardsFood } from '../../../tools/browser/play-snake.ts';

export const setupOf = (changes: Partial<Setup> = {}): Setup => ({
  mode: 'classic',
  width: 10,
  height: 10,
  speed: 'classic',
  seed: 1,
  ...changes,
});

/** Plays `choose`'s move, if it has one, before each step, until the game ends, stands still or `isDone`. */
export function record(setup: Setup, choose: (state: State) => number | undefined, isDone = (_: State) => false) {
  const entries: Entry[] = [];
  let head = startPlayhead(rules, setup);
  const play = (action?: number) => {
    const entry = { at: head.time, action };
    const next = action === undefined ? undefined : afterEntry(rules, head, entry);
    if (next) entries.push(entry);
    head = next ?? head;
  };
  const states = [head.state];
  play(RIGHT);
  while (head.tick && !isDone(head.state)) {
    head = afterTick(rules, head, Number.POSITIVE_INFINITY);
    states.push(head.state);
    if (!isDone(head.state)) play(choose(head.state));
  }
  return { recording: { setup, log: writeLog(entries), time: head.time }, state: head.state, states };
}

/** Eats so many meals and then goes straight on. */
export const eating = (meals: number) => (state: State) => (state.score < meals ? towardsFood(state) : undefined);

export const runOf = (recording, more = {}) => ({
  format: 2,
  id: 'sample',
  game: 'snake',
  rules: 1,
  purpose: { kind: 'free' },
  counts: true,
  ...recording,
  ...more,
});

/** The autopilot's run, with the player making the same turns from a score on. */
export function takenOver(run, score: number) {
  const replay = Replay.of(rules, run);
  const [, { head, entriesRead }] = [...replay.pairs()].find(([, step]) => step.head.state.score === score);
  const turns = replay.entries.slice(entriesRead).map(({ at, action }) => ({ at, action: action - PILOTED }));
  const takeOver = { at: head.time, action: head.state.heading };
  return { ...run, log: writeLog([...replay.entries.slice(0, entriesRead), takeOver, ...turns]) };
}

/** The run as it stood `lead` milliseconds before its end. */
export const shortOf = (recording, lead: number, more = {}) =>
  runOf({ ...recording, time: recording.time - lead }, more);
