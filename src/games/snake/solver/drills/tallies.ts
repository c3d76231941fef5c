import type { Job } from '../../../../core/job.ts';
import type { SkillTally } from '../../../../core/study.ts';
import { isOpen, type State } from '../../rules/rules.ts';
import { followed, type Ground, stepped } from '../escape/ground.ts';
import type { LastChance, Position } from '../escape/last-chance.ts';
import { QUICK_BUDGET, type WayFinder } from '../escape/way-out.ts';
import { SPARE_STEPS } from './posing.ts';
import type { Skill } from './problem.ts';

/** A snake that covers more of the field than this does well to take long ways. */
const ROOMY_SHARE = 0.2;
/** Being shut in for fewer steps is only a passing moment. */
const SHORTEST_TIGHT_SPOT = 3;
/** The work for all of a game's dead ends. They are looked at from the end, and those beyond it are not counted. */
const FORKS_BUDGET = 8_000_000;

/** A game, and where it was lost. */
export interface Played {
  positions: readonly Position[];
  finder: WayFinder;
  chance?: LastChance;
}

/** One time that a skill was called for. */
interface Call {
  isSolved: boolean;
  time?: number;
}

export function tallyOf(skill: Skill, calls: readonly Call[]): SkillTally {
  const solved = calls.filter(({ isSolved }) => isSolved);
  return { skill, met: calls.length, solved: solved.length, time: solved.reduce((sum, { time = 0 }) => sum + time, 0) };
}

/** The step on which the player takes over is still the autopilot's: at speed it follows the plan. */
const isOwnStep = (from: State, to: State): boolean => !from.isPiloted && !to.isPiloted;

/** The positions from which the player took a step while the snake is known to have had a way out. */
function ownSteps({ positions, chance }: Played): number[] {
  const isSure = chance && chance.cause !== 'unsure';
  const end = isSure ? chance.lostAt : (chance?.at ?? positions.length - 1);
  return [...Array(end).keys()].filter((at) => isOwnStep(positions[at].state, positions[at + 1].state));
}

/** Whether the snake would crash within two steps if it went straight on. */
function facesObstacle(state: State): boolean {
  return !isOpen(state, state.heading) || !isOpen(stepped(state, state.heading), state.heading);
}

export function turnCalls(played: Played): Call[] {
  return ownSteps(played).flatMap((at) => {
    const [{ state }, { state: next }] = played.positions.slice(at, at + 2);
    const hasCrashed = next.halt === 'crashed';
    return (hasCrashed || next.heading !== state.heading) && facesObstacle(state) ? [{ isSolved: !hasCrashed }] : [];
  });
}

/** The steps that invite the snake: straight on or, where that is barred, to either side; and towards the food. */
function invitingSteps(state: State, ground: Ground): number[] {
  const { heading } = state;
  const natural = isOpen(state, heading) ? [heading] : [(heading + 1) % 4, (heading + 3) % 4];
  const towardsFood = ground.wayToFood(state)?.slice(0, 1) ?? [];
  return [...new Set([...natural, ...towardsFood])].filter((step) => isOpen(state, step));
}

function* facesDeadEnd(state: State, finder: WayFinder): Job<boolean> {
  for (const heading of invitingSteps(state, finder.ground))
    if ((yield* finder.find(stepped(state, heading), QUICK_BUDGET)).verdict === 'trapped') return true;
  return false;
}

export function* forkCalls(played: Played): Job<Call[]> {
  const { positions, finder, chance } = played;
  const { ground } = finder;
  const limit = ground.work + FORKS_BUDGET;
  const calls: Call[] = [];
  for (const at of ownSteps(played).reverse()) {
    const { state } = positions[at];
    if (ground.work > limit) break;
    if (ground.isShutIn(state) || positions[at + 1].state.halt) continue;
    const isTrapped = chance?.cause === 'trap' && at + 1 === chance.lostAt;
    if (isTrapped || (yield* facesDeadEnd(state, finder))) calls.push({ isSolved: !isTrapped });
    yield;
  }
  return calls;
}

export function* tightCalls(played: Played): Job<Call[]> {
  const { positions, finder, chance } = played;
  const calls: Call[] = [];
  let since: number | undefined;
  for (const at of ownSteps(played)) {
    if (finder.ground.isShutIn(positions[at].state)) since ??= at;
    else if (since !== undefined) {
      if (at - since >= SHORTEST_TIGHT_SPOT)
        calls.push({ isSolved: true, time: positions[at].time - positions[since].time });
      since = undefined;
    }
    yield;
  }
  if (since !== undefined && chance && chance.cause !== 'unsure') calls.push({ isSolved: false });
  return calls;
}

/** With several apples, one that walks, a key to fetch or a crate to push, the shortest way need not be the best. */
const hasPlainFood = ({ food, stir, gates, crates }: State): boolean =>
  food.length === 1 && stir + gates.length + crates.length === 0;

/** The shortest way to the food, where the field is roomy and that way leaves the snake clear. */
export function plainWayToFood(state: State, ground: Ground): number[] | undefined {
  const isRoomy = state.body.length <= ROOMY_SHARE * state.field.width * state.field.height;
  const way = isRoomy && hasPlainFood(state) ? ground.wayToFood(state) : undefined;
  return way && ground.isClear(followed(state, way)) ? way : undefined;
}

export interface Meal extends Call {
  /** The state in which its food appeared, the shortest way from there, and the steps that the player took. */
  from: State;
  way: number[];
  steps: number;
}

export function mealCalls({ positions, finder }: Played): Meal[] {
  const served = positions.filter(({ state }) => !state.halt && state.steps === (state.meals[0] ?? 0));
  return served.slice(1).flatMap(({ state, time }, index) => {
    const { state: from, time: servedAt } = served[index];
    const isOwn = isOwnStep(from, positions[positions.indexOf(served[index]) + 1].state);
    const way = isOwn ? plainWayToFood(from, finder.ground) : undefined;
    const steps = state.steps - from.steps;
    return way ? [{ from, way, steps, isSolved: steps <= way.length + SPARE_STEPS, time: time - servedAt }] : [];
  });
}
