import fc from 'fast-check';
import { LiveRun } from '../../src/core/live-run.ts';
import { Replay } from '../../src/core/replay.ts';
import type { Result } from '../../src/core/result.ts';

/** A new run on a clock that the test turns. */
export function startRun(rules, goal: number) {
  const run = {
    format: 2,
    id: 'run',
    game: 'count',
    rules: 1,
    setup: { goal },
    purpose: { kind: 'free' },
    counts: true,
    log: '',
    time: 0,
  };
  const clock = { now: 5000 };
  return { clock, live: new LiveRun(rules, run, Replay.of(rules, run), () => clock.now) };
}

let made = 0;

export const result = (fields: Partial<Result> = {}): Result => ({
  format: 2,
  id: `result-${++made}`,
  game: 'count',
  level: '10',
  purpose: { kind: 'free' },
  counts: true,
  endedAt: made,
  outcome: 'won',
  time: 1000,
  moves: 4,
  helped: false,
  ...fields,
});

export const PAR = { gold: 5000, silver: 9000 };

/** The fields of a try at a day's board, at an old daily board, and at a stage. */
export const onDay = (id: string, par = PAR) => ({ level: 'today', purpose: { kind: 'day', id, par } });
export const onOldDaily = (day: string) => ({ level: 'daily', purpose: { kind: 'old-daily', day } });
export const onStage = (id: string, par = PAR) => ({ level: 'path', purpose: { kind: 'stage', id, par } });

/** The text with a few characters dropped, changed or put in, or its end cut off. */
export const mangled = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length - 1), fc.constantFrom(0, 1, 1, 3, 1e9), fc.string({ maxLength: 3 })), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((edited, [at, drop, put]) => edited.slice(0, at) + put + edited.slice(at + drop), text),
    );
