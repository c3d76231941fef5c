import { linksOf, NOWHERE, neighbour } from '../rules/geometry.ts';
import { isOpen, rules, type State } from '../rules/rules.ts';
import { type Setup, stepLength } from '../rules/setup.ts';
import { owedGrowth } from '../rules/state.ts';

// The days' boards and their pars follow from how this plays, so it is never improved, and it uses no other solver.

const FAR = 9999;
/** A race that takes more steps than this for each meal is given up. */
const MOST_STEPS_A_MEAL = 40;
/** Straight on, else right or left. */
const TURNS = [0, 1, 3];

export interface Race {
  /** One for each step. */
  headings: number[];
  /** Milliseconds. */
  time: number;
}

/** The steps from the head to each cell. A cell of the body counts as free once the tail has left it. */
function distancesOf(state: State): Int16Array {
  const { field, body, walls, gates, crates, poison } = state;
  const links = linksOf(field);
  const opensAt = new Int16Array(links.length / 4);
  for (const cells of [walls, gates, crates, poison]) for (const cell of cells) opensAt[cell] = FAR;
  const length = body.length + owedGrowth(state);
  for (const [segment, cell] of body.entries()) opensAt[cell] = length - segment;
  const distances = new Int16Array(opensAt.length).fill(FAR);
  const reached = [body[0]];
  distances[body[0]] = 0;
  for (const from of reached) {
    for (let link = 4 * from; link < 4 * from + 4; link++) {
      const cell = links[link];
      if (cell === NOWHERE || distances[cell] < FAR || opensAt[cell] > distances[from] + 1) continue;
      distances[cell] = distances[from] + 1;
      reached.push(cell);
    }
  }
  return distances;
}

/** The steps to the next apple or key, and more than any of those where the snake has lost sight of its tail. */
function costOf(before: State, after: State): number {
  if (after.status === 'won') return -1;
  const distances = distancesOf(after);
  const hasFound = after.score > before.score || after.keys.length < before.keys.length;
  const steps = hasFound ? 0 : Math.min(FAR, ...[...after.food, ...after.keys].map((cell) => distances[cell]));
  return steps + (distances[after.body[after.body.length - 1]] < FAR ? 0 : 2 * FAR);
}

function bestStep(state: State): State | undefined {
  let best: { next: State; cost: number } | undefined;
  for (const turn of TURNS) {
    const heading = (state.heading + turn) % 4;
    const isPush = state.crates.includes(neighbour(state.field, state.body[0], heading));
    if (isPush || !isOpen(state, heading)) continue;
    const next = rules.ticks.step({ ...state, turns: [heading] });
    const cost = costOf(state, next);
    if (!best || cost < best.cost) best = { next, cost };
  }
  return best?.next;
}

/** Races to a setup's goal as a careful player would, and pushes no crate. Undefined where that does not win. */
export function pace(setup: Setup): Race | undefined {
  const race: Race = { headings: [], time: 0 };
  let state: State | undefined = { ...rules.start(setup), status: 'playing' };
  while (state.status !== 'won') {
    race.time += stepLength(setup.speed, state.score);
    state = bestStep(state);
    if (!state || state.steps > MOST_STEPS_A_MEAL * (state.score + 1)) return undefined;
    race.headings.push(state.heading);
  }
  return race;
}
