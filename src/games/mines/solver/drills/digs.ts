import type { Job } from '../../../../core/job.ts';
import { HELP } from '../../../../core/log.ts';
import type { Replay } from '../../../../core/replay.ts';
import { dugBy } from '../../rules/dug.ts';
import { actionOf, MARK, OPEN, type State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { skillOf } from '../proofs/patterns.ts';
import type { Proof } from '../proofs/proof.ts';
import { toCells } from '../proofs/proof-step.ts';
import { Provable } from '../proofs/provable.ts';
import { sightOf } from '../sight.ts';
import { isEasier, type Skill } from '../skills.ts';

/** In cells of the positions analysed and the counter's work. Past it, only plain digs and the fatal one are judged. */
const BUDGET = 1_500_000;

/** A dig at which the game called for a skill. */
export interface Dig {
  /** The step of the replay before it. */
  step: number;
  cell: number;
  skill: Skill;
  outcome: 'solved' | 'guess' | 'fatal';
  /** Since the dig before, and the longest part of that without a move or help. */
  time: number;
  wait: number;
  /** Mines that were known before it. Missing where one number was enough. */
  known?: number[];
}

/** One number, two, a chain or a count. */
const levelOf = (skill: Skill): Skill => (isEasier('single', skill) && isEasier(skill, 'chain') ? 'pair' : skill);

/** Follows what a player knows: all that single numbers give, and what the patterns that they used have shown. */
class Follower {
  private readonly counter: LayoutCounter;
  private readonly knowledge: Knowledge;
  /** Safe by a pattern that has been counted, so that digging them shows nothing more. */
  private readonly counted = new Set<number>();
  private seen: ArrayLike<number> = [];
  private work = 0;

  constructor(counter: LayoutCounter, setup: Setup) {
    this.counter = counter;
    this.knowledge = new Knowledge(setup);
  }

  see({ cells, numbers }: State): void {
    const { knowledge } = this;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== OPEN || this.seen[cell] === OPEN) continue;
      knowledge.show(knowledge.spotOf(cell), numbers[cell]);
    }
    this.seen = cells;
    knowledge.applyOnes();
  }

  judge(state: State, dug: readonly number[]): Pick<Dig, 'cell' | 'skill' | 'outcome' | 'known'> | undefined {
    const { counter, knowledge } = this;
    const unclear = dug.filter((cell) => knowledge.known[knowledge.spotOf(cell)] !== SAFE);
    if (unclear.length === 0) {
      const cell = dug.find((each) => !this.counted.has(each));
      return cell === undefined ? undefined : { cell, skill: 'single', outcome: 'solved' };
    }
    const [cell] = unclear;
    const isFatal = state.board.mines[cell] === 1;
    if (this.work > BUDGET && !isFatal) return undefined;
    const workBefore = counter.work;
    const known = toCells(knowledge, knowledge.spotsIn(MINE));
    const provable = new Provable(counter, sightOf(state).position, known);
    const calledFor = provable.moveNear(cell);
    const own = provable.safe.includes(cell) ? provable.proofOf([cell]) : undefined;
    // A mine that could be known called for the thinking that shows it, which the result gives as the reason.
    const overlooked = provable.mines.includes(cell) ? provable.proofOf([cell]) : undefined;
    this.work += 4 * state.cells.length + counter.work - workBefore;
    if (!calledFor) return undefined;
    const skill = skillOf(state.board, own ?? overlooked ?? calledFor);
    if (own) this.learn(own);
    // What is provable only by more than was needed may have been luck, and an estimate may miss a proof.
    if (own && isEasier(levelOf(skillOf(state.board, calledFor)), levelOf(skill))) return undefined;
    if (!own && !isFatal && (provable.estimated || provable.safe.includes(cell))) return undefined;
    return { cell, skill, outcome: own ? 'solved' : isFatal ? 'fatal' : 'guess', known };
  }

  private learn(proof: Proof): void {
    const { knowledge } = this;
    for (const { mines, safe } of proof) {
      for (const cell of safe) this.counted.add(cell);
      for (const cell of [...mines, ...safe]) {
        const spot = knowledge.spotOf(cell);
        if (knowledge.known[spot] === UNKNOWN) knowledge.settle(spot, mines.includes(cell) ? MINE : SAFE);
      }
    }
  }
}

/** Each dig after the first that called for a skill. A forced guess calls for none. */
export function* digsOf(counter: LayoutCounter, replay: Replay<Setup, State>): Job<Dig[]> {
  const follower = new Follower(counter, replay.end.head.state.setup);
  follower.see(replay.at(0).head.state);
  const digs: Dig[] = [];
  let [dugAt, wait] = [0, 0];
  for (const [before, { action = HELP, head }] of replay.pairs()) {
    // Once help is taken, a wait may be the reading of a hint.
    if (!before.head.helped) wait = Math.max(wait, head.time - before.head.time);
    if (action < 0 || actionOf(action) === MARK) continue;
    const { state } = before.head;
    const judged = state.opened > 0 && follower.judge(state, dugBy(action, state, head.state));
    if (judged) digs.push({ ...judged, step: before.index, time: head.time - dugAt, wait });
    if (head.state.fatal.length === 0) follower.see(head.state);
    [dugAt, wait] = [head.time, 0];
    yield;
  }
  return digs;
}
