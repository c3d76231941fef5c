import type { Job } from '../../../../../core/job.ts';
import { Random } from '../../../../../core/random.ts';
import type { Recording } from '../../../../../core/run.ts';
import type { SkillTally, Slip, Study } from '../../../../../core/study.ts';
import { hasLayers } from '../../../rules/course.ts';
import type { Setup } from '../../../rules/setup.ts';
import { movesOf } from '../method.ts';
import { type Attempt, PlayedGame } from './played-game.ts';
import { problemAt } from './problem.ts';
import { type Problem, SKILLS } from './skills.ts';
import { FEWEST_MOVES, fairLimit, skillOf, stepsFor } from './task.ts';
import { findWaste, type Waste } from './waste.ts';

const MOST_SLIPS = 3;
/**
 * A task is a slip where it went so many moves over its fair limit. Two tiles get more room, as a sound solver who
 * always parks the same one first may have to free the other from the corner, where the method sees that coming.
 */
const CLEAR_EXCESS = { one: 12, several: 20 };
/** Each may cost a whole solution by the method. */
const MOST_DETOURS = 5;
/** A drill is looked for in so many positions, as the tiles of a large board may be too far apart at first. */
const MOST_POSITIONS = 100;
/** For ranking a stall beside wasted moves. */
const TIME_OF_A_MOVE = 700;

interface Fault {
  cause: Waste['kind'] | 'detour';
  attempt: Attempt;
  from: number;
  /** In moves. */
  cost: number;
}

function slipOf({ boards, course }: PlayedGame, { cause, attempt, from }: Fault): Slip<Problem> | undefined {
  const stride = Math.ceil((attempt.to - from) / MOST_POSITIONS);
  for (let index = from; index < attempt.to; index += stride) {
    // With a fixed seed, the same position gives the same drill.
    const drill =
      hasLayers(course[index], attempt.layers) && problemAt(boards[index], attempt.task.line, new Random(1));
    if (drill) return { ...drill, cause };
  }
  return undefined;
}

/** Only what the player did before any help counts. */
export function* studyGame(recording: Recording<Setup>): Job<Study<Problem>> {
  // Skills are measured on the way to the whole picture, with no moves to save.
  if (recording.setup.goal || recording.setup.limit) return { tallies: [], slips: [] };
  const game = new PlayedGame(recording);
  const { course, boards } = game;
  const attempts = game.attempts.filter(({ to }) => !course[to].isHelped);
  const tallies = SKILLS.map((skill): SkillTally => ({ skill, met: 0, solved: 0, time: 0 }));
  const detours: Fault[] = [];
  for (const attempt of attempts) {
    yield;
    const { task, from, to } = attempt;
    const steps = stepsFor(boards[from], task);
    const method = movesOf(steps).length;
    const moves = game.movesBetween(from, to);
    if (moves >= fairLimit(method) + CLEAR_EXCESS[task.kind === 'tile' ? 'one' : 'several'])
      detours.push({ cause: 'detour', attempt, from, cost: moves - method });
    if (method < FEWEST_MOVES) continue;
    const tally = tallies[SKILLS.indexOf(skillOf(task, steps))];
    tally.met++;
    if (moves > fairLimit(method)) continue;
    tally.solved++;
    tally.time += course[to].time - course[from].time;
  }

  const byCost = (a: Fault, b: Fault): number => b.cost - a.cost;
  const faults = (yield* findWaste(game)).flatMap(({ kind, from, to }): Fault[] => {
    const attempt = attempts.find((each) => each.to > from);
    const cost = kind === 'stall' ? course[to].wait / TIME_OF_A_MOVE : game.movesBetween(from, to);
    return attempt ? [{ cause: kind, attempt, from, cost }] : [];
  });
  for (const detour of detours.sort(byCost).slice(0, MOST_DETOURS)) {
    // Where the review names what went wrong, that says more than a count of moves.
    const named = faults.find(({ attempt, cause }) => attempt === detour.attempt && cause !== 'stall');
    if (named) named.cost = Math.max(named.cost, detour.cost);
    else if (game.isBehindMethod(detour.from)) faults.push(detour);
    yield;
  }

  const slips = new Map<Attempt, Slip<Problem>>();
  for (const fault of faults.sort(byCost)) {
    const slip = slips.size < MOST_SLIPS && !slips.has(fault.attempt) && slipOf(game, fault);
    if (slip) slips.set(fault.attempt, slip);
  }
  return { tallies: tallies.filter(({ met }) => met > 0), slips: [...slips.values()] };
}
