import type { Job } from '../../../../core/job.ts';
import { Replay } from '../../../../core/replay.ts';
import type { Recording } from '../../../../core/run.ts';
import { cellsAlong, NOWHERE, neighbour } from '../../rules/geometry.ts';
import { rules, type State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { findLastChance, type LastChance, positionsOf } from './last-chance.ts';
import { WayFinder } from './way-out.ts';

/** What the review says and draws of a crash. */
export interface CrashReport {
  cause: LastChance['cause'];
  /** The replay's step of the last chance, and the headings of the way out from there. */
  step: number;
  way: number[];
  /** How long before the crash the trap closed or, where the search is unsure, the way out was there. */
  stepsBefore: number;
  /** For how many steps before the crash the snake is proved to have been trapped. */
  trappedFor: number;
  /** Where a trap closed, or what a wrong turn hit. None where the way out passes there later. */
  cross?: number;
}

function faultyCell({ field, body, heading }: State, cause: LastChance['cause']): number {
  if (cause === 'trap') return body[0];
  return cause === 'turned' ? neighbour(field, body[0], heading) : NOWHERE;
}

/** For a recording that ends in a crash. Undefined where the search found no way out. */
export function* reportCrash(recording: Recording<Setup>): Job<CrashReport | undefined> {
  const replay = Replay.of<Setup, State>(rules, recording);
  if (!replay) throw new Error('The log is not a legal game.');
  const positions = positionsOf(replay);
  const states = positions.map(({ state }) => state);
  const finder = new WayFinder(states[0].field);
  const chance = yield* findLastChance(finder, states);
  if (!chance) return undefined;
  const { at, lostAt, cause, way } = chance;
  const crash = positions.length - 1;
  const told = cause === 'unsure' ? at : lostAt;
  const isSlipOfHand = cause === 'late' || cause === 'turned';
  const shown = (isSlipOfHand && finder.swerve(states[at])) || way;
  const fault = faultyCell(states[lostAt], cause);
  const isCrossed = fault !== NOWHERE && !cellsAlong(states[at].field, states[at].body[0], shown).includes(fault);
  return {
    cause,
    step: positions[at].step,
    way: shown,
    stepsBefore: crash - told,
    trappedFor: crash - lostAt,
    cross: isCrossed ? fault : undefined,
  };
}
