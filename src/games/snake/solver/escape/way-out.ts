import type { Job } from '../../../../core/job.ts';
import { type Field, HEADINGS } from '../../rules/geometry.ts';
import { isOpen, rules, type State } from '../../rules/rules.ts';
import { followed, Ground, STEP_WORK, stepped } from './ground.ts';
import { Room } from './room.ts';

/** The work for each of the many positions that a study or a drill asks about. */
export const QUICK_BUDGET = 50_000;
/** How far a swerve runs on. */
const SWERVE_LENGTHS = [3, 2];

export interface WayOut {
  verdict: 'out';
  /** Headings up to the cell where the snake meets its own trail, or wins. */
  way: number[];
  /** How many of them it takes before the snake is clear. */
  winding: number;
}

/** `trapped` is proved: every way ends in a crash. `unknown` means that the budget ran out. */
export type Finding = WayOut | { verdict: 'trapped' | 'unknown' };

interface Branch {
  state: State;
  depth: number;
  slack: number;
}

/** Looks for ways out on one field. It steps by the game's own rules, so growth and all that the traits do are exact. */
export class WayFinder {
  readonly ground: Ground;
  private readonly room: Room;

  constructor(field: Field) {
    this.ground = new Ground(field);
    this.room = new Room(this.ground);
  }

  /** A depth-first search that takes the roomiest step first. The turns that are queued cannot be taken back. */
  *find(from: State, budget: number): Job<Finding> {
    const { ground, room } = this;
    const limit = ground.work + budget;
    const way: number[] = [];
    const outBy = (state: State): WayOut | undefined => {
      const rest = state.status === 'won' ? [] : ground.wayToTail(state);
      return rest && { verdict: 'out', way: [...way, ...rest], winding: way.length };
    };

    let start = from;
    while (start.turns.length > 0) {
      start = rules.ticks.step(start);
      way.push(start.heading);
    }
    if (start.status === 'lost') return { verdict: 'trapped' };
    const atOnce = outBy(start);
    if (atOnce) return atOnce;

    const queued = way.length;
    const branches: Branch[] = [{ state: start, depth: queued, slack: room.slack(start) }];
    for (let branch = branches.pop(); branch && branch.slack >= 0; branch = branches.pop()) {
      if (ground.work > limit) return { verdict: 'unknown' };
      const { state, depth } = branch;
      if (depth > queued) way[depth - 1] = state.heading;
      way.length = depth;
      const onward: Branch[] = [];
      // The last is taken first, so among equals the snake keeps straight.
      for (const turn of [1, 3, 0]) {
        const heading = (state.heading + turn) % 4;
        if (!isOpen(state, heading)) continue;
        const next = stepped(state, heading);
        ground.work += STEP_WORK + (next.score > state.score || next.reach !== state.reach ? ground.opensAt.length : 0);
        way[depth] = heading;
        const out = outBy(next);
        if (out) return out;
        const slack = room.slack(next);
        if (slack >= 0) onward.push({ state: next, depth: depth + 1, slack });
      }
      branches.push(...onward.sort((one, other) => one.slack - other.slack));
      yield;
    }
    return { verdict: 'trapped' };
  }

  /** A few steps in one straight line after which the snake is clear: all that there is to show of an easy way out. */
  swerve(state: State): number[] | undefined {
    if (state.turns.length > 0) return undefined;
    const lines = SWERVE_LENGTHS.flatMap((length) => HEADINGS.map((heading) => Array<number>(length).fill(heading)));
    return lines.find((line) => {
      const end = followed(state, line);
      return this.ground.isClear(end) && isOpen(end, end.heading);
    });
  }
}
