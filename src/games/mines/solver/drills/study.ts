import type { Job } from '../../../../core/job.ts';
import { openRun } from '../../../../core/replay.ts';
import type { Run } from '../../../../core/run.ts';
import type { SkillTally, Slip, Study } from '../../../../core/study.ts';
import { distance } from '../../rules/geometry.ts';
import { DIG, moveOf, rules, type State } from '../../rules/rules.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { total } from '../hints/line.ts';
import { skillOf } from '../proofs/patterns.ts';
import { Provable } from '../proofs/provable.ts';
import { sightOf } from '../sight.ts';
import { SKILLS } from '../skills.ts';
import { crop } from './crop.ts';
import { type Dig, digsOf } from './digs.ts';
import type { Problem } from './problem.ts';

/** A stall is at least this long, and so many times the player's usual time for a dig. */
const STALL = { time: 10_000, times: 4 };
const MOST_SLIPS = 3;
const MOST_CROPS = 6;
const MOST_OTHERS = 3;
const MOST_ROUNDS_ON = 4;

function talliesOf(digs: readonly Dig[]): SkillTally[] {
  return SKILLS.map((skill) => {
    const met = digs.filter((dig) => dig.skill === skill);
    const solved = met.filter(({ outcome }) => outcome === 'solved');
    return { skill, met: met.length, solved: solved.length, time: total(solved.map(({ time }) => time)) };
  }).filter(({ met }) => met > 0);
}

/** The fatal dig, then needless guesses, then stalls from the longest down. */
function faultsAmong(digs: readonly Dig[]): Dig[] {
  const having = (wanted: Dig['outcome']): Dig[] => digs.filter(({ outcome }) => outcome === wanted);
  const usual = digs.map(({ time }) => time).sort((a, b) => a - b)[(digs.length - 1) >> 1];
  const stalls = having('solved').filter(({ wait }) => wait >= Math.max(STALL.time, STALL.times * usual));
  return [...having('fatal'), ...having('guess'), ...stalls.sort((a, b) => b.wait - a.wait)];
}

/** The player's own flags may be the very thing that a pattern found. */
const flagsAt = (state: State, { skill, known = [] }: Dig): number[] =>
  skill === 'single' ? sightOf(state).flags : known;

const nearestFirst = ({ board }: State, cell: number, cells: readonly number[]): number[] =>
  cells.toSorted((a, b) => distance(board, cell, a) - distance(board, cell, b));

/**
 * A drill asks for a safe cell, and the thinking that shows a mine may give none yet. Then the game is played on, until
 * it calls for that thinking again.
 */
function* problemOfSkill(counter: LayoutCounter, start: State, dig: Dig): Job<Problem | undefined> {
  const flags = flagsAt(start, dig).filter((flag) => flag !== dig.cell);
  for (let round = 0, state = start; round < MOST_ROUNDS_ON; round++) {
    const { position } = sightOf(state);
    const provable = new Provable(counter, position, flags);
    for (const cell of nearestFirst(state, dig.cell, provable.safe).slice(0, MOST_OTHERS)) {
      const proof = provable.proofOf([cell]);
      const isOfSkill = proof && skillOf(position, proof) === dig.skill;
      const problem = isOfSkill && (yield* crop(counter, { board: state.board, position, flags, proof }));
      if (problem) return problem;
    }
    for (const cell of provable.safe) state = rules.apply(state, moveOf(DIG, cell)) ?? state;
  }
  return undefined;
}

function* slipOf(counter: LayoutCounter, state: State, dig: Dig): Job<Slip<Problem> | undefined> {
  const { cell, outcome, skill } = dig;
  const { position } = sightOf(state);
  const flags = flagsAt(state, dig);
  const provable = new Provable(counter, position, flags);
  const cause = outcome === 'solved' ? 'stall' : outcome;
  const alike = provable.mines.includes(cell) && (yield* problemOfSkill(counter, state, dig));
  if (alike) return { skill, cause, problem: alike };
  const missed = outcome === 'solved' ? provable.proofOf([cell]) : provable.moveNear(cell);
  // Where that cannot be cropped, another safe cell that was there may be.
  for (const other of [undefined, ...nearestFirst(state, cell, provable.safe).slice(0, MOST_OTHERS)]) {
    const proof = other === undefined ? missed : provable.proofOf([other]);
    const problem = proof && (yield* crop(counter, { board: state.board, position, flags, proof }));
    if (problem) return { skill: skillOf(position, proof), cause, problem };
  }
  return undefined;
}

/** Throws where the run is damaged. */
export function* study(counter: LayoutCounter, run: Run): Job<Study<Problem>> {
  const opened = openRun(rules, run);
  if (!opened.ok) throw new Error(`The run is ${opened.problem}.`);
  const { replay } = opened.value;
  const digs = yield* digsOf(counter, replay);
  const slips: Slip<Problem>[] = [];
  let crops = 0;
  for (const dig of faultsAmong(digs)) {
    if (slips.some(({ skill }) => skill === dig.skill)) continue;
    if (slips.length === MOST_SLIPS || crops++ === MOST_CROPS) break;
    const slip = yield* slipOf(counter, replay.at(dig.step).head.state, dig);
    if (slip) slips.push(slip);
  }
  return { tallies: talliesOf(digs), slips };
}
