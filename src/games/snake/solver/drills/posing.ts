import type { Job } from '../../../../core/job.ts';
import { HEADINGS } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import type { Speed } from '../../rules/setup.ts';
import { Ground, stepped } from '../escape/ground.ts';
import { QUICK_BUDGET, WayFinder } from '../escape/way-out.ts';
import { outcomeOf } from './outcome.ts';
import { headingsOf, isAnswered, type Problem, problemAt, type Skill, startOf } from './problem.ts';
import { cropped } from './reshape.ts';

/** The steps beyond the shortest way that still count as going straight to the food. */
export const SPARE_STEPS = 2;
/** Run-ups to try, in steps, where the snake did not come in a straight line. */
const RUN_UPS = [3, 2, 4, 5, 6, 1, 0];
const STRAIGHT_RUN_UP = { least: 2, most: 4 };
/** The snake must outlast the critical step by this many. */
const FOLLOW_THROUGH = 2;

/** For how many steps up to `states[at]` the snake has kept its heading, as far as a run-up needs. */
export function straightRun(states: readonly State[], at: number): number {
  let steps = 0;
  while (steps < STRAIGHT_RUN_UP.most && states[at - steps - 1]?.heading === states[at].heading) steps++;
  return steps;
}

/** Whether a player who only starts it gets it right. */
export function solvesItself(problem: Problem): boolean {
  let state = startOf(problem);
  const ground = new Ground(state.field);
  for (let left = problem.width + problem.height; left > 0; left--) {
    state = stepped(state, state.heading);
    const outcome = outcomeOf(problem, state, ground);
    if (outcome) return outcome === 'solved';
  }
  return true;
}

/** For each step of the answer and each heading from there, whether it leaves a way out. */
function* verdictsAlong(problem: Problem): Job<string[]> {
  let state = startOf(problem);
  const finder = new WayFinder(state.field);
  const verdicts: string[] = [];
  for (const taken of headingsOf(problem.way).slice(0, problem.steps)) {
    for (const heading of HEADINGS) verdicts.push((yield* finder.find(stepped(state, heading), QUICK_BUDGET)).verdict);
    state = stepped(state, taken);
  }
  return verdicts;
}

/** Cropped only where that leaves each choice along the answer as right or as wrong as it was. */
export function* cutDown(problem: Problem): Job<Problem> {
  const part = cropped(problem);
  if (!part || !isAnswered(part)) return problem;
  const [before, after] = [yield* verdictsAlong(problem), yield* verdictsAlong(part)];
  return before.every((verdict, index) => verdict !== 'unknown' && verdict === after[index]) ? part : problem;
}

/** The drill of getting out of `states[at]` by `way`, with a run-up. Undefined where going straight on would do. */
export function escapeProblem(
  states: readonly State[],
  at: number,
  { skill, speed, way }: { skill: Skill; speed: Speed; way: readonly number[] },
): Problem | undefined {
  const straight = straightRun(states, at);
  const runUps = [...(straight >= STRAIGHT_RUN_UP.least ? [straight] : []), ...RUN_UPS].filter((steps) => steps <= at);
  const problems = runUps.map((steps) => {
    const runUp = states.slice(at - steps + 1, at + 1).map(({ heading }) => heading);
    return problemAt(states[at - steps], { skill, speed, steps: steps + FOLLOW_THROUGH, way: [...runUp, ...way] });
  });
  return problems.find((problem) => !solvesItself(problem));
}

export const foodProblem = (state: State, way: readonly number[]): Problem =>
  problemAt(state, { skill: 'food', speed: 'classic', steps: way.length + SPARE_STEPS, way });
