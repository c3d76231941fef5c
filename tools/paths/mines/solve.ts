import { finishJob } from '../../../src/core/job.ts';
import { type Entry, writeLog } from '../../../src/core/log.ts';
import { DIG, moveOf, rules, safeStart } from '../../../src/games/mines/rules/rules.ts';
import type { Setup } from '../../../src/games/mines/rules/setup.ts';
import type { Reasoning } from '../../../src/games/mines/solver/hints/reasoning.ts';
import { jobs } from '../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../src/games/mines/solver/sight.ts';
import { WEIGHTS } from './grade.ts';

/** In milliseconds. */
const DIG_TIME = 900;

export interface Solution {
  log: string;
  time: number;
  /** Of each hint that was followed. */
  reasonings: Reasoning[];
}

/** Digs each hinted cell, with a stop before each new pattern. Undefined where a hint is a guess. */
export function followHints(setup: Setup): Solution | undefined {
  const entries: Entry[] = [];
  const reasonings: Reasoning[] = [];
  const seen = new Set<string>();
  let state = rules.start(setup);
  let cell = safeStart(state) ?? 0;
  let at = 0;
  while (rules.status(state) !== 'won') {
    if (state.opened > 0) {
      const hint = finishJob(jobs.hint({ ...sightOf(state), cell }));
      if (hint?.action !== 'dig') return undefined;
      const { skill, key } = hint.reasoning;
      const pattern = String(key.clues.map((clue) => clue.cell));
      if (entries.length > 0) at += DIG_TIME * (1 + (seen.has(pattern) ? 0 : WEIGHTS[skill] / 2));
      seen.add(pattern);
      reasonings.push(hint.reasoning);
      cell = hint.cell;
    }
    entries.push({ at, action: moveOf(DIG, cell) });
    state = rules.apply(state, moveOf(DIG, cell)) ?? state;
  }
  return { log: writeLog(entries), time: at, reasonings };
}
