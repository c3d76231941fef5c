import { isOver } from '../../../../core/rules.ts';
import { cellsAlong, type Field, HEADINGS, headingBetween, linksOf, NOWHERE } from '../../rules/geometry.ts';
import { SOLID } from '../../rules/reach.ts';
import { rules } from '../../rules/rules.ts';
import { owedGrowth, type State, type Thing } from '../../rules/state.ts';
import { WALKING_STEPS } from '../../rules/traits/moving.ts';

export const NEVER = 0xffff;
const UNSEEN = -1;
/** What a step by the rules costs beside the cells that are looked at, in the same unit. */
export const STEP_WORK = 40;
/** A loop on which the food has not come to rest after so many steps, beside two laps, is given up. */
const LONGEST_TRIAL = 4 * WALKING_STEPS;
const SOLID_OR_FOOD: readonly Thing[] = [...SOLID, 'food'];

/** The state after one step, whatever turns were queued. */
export const stepped = (state: State, heading: number): State => rules.ticks.step({ ...state, turns: [heading] });

export const followed = (state: State, way: readonly number[]): State =>
  way.reduce((latest, heading) => (isOver(latest.status) ? latest : stepped(latest, heading)), state);

/** Shortest ways over one field, as headings. It owns the scratch memory, so a caller makes one and keeps it. */
export class Ground {
  /** At `4 * cell + heading`, where that step leads. */
  readonly links: Int16Array;
  /** For the latest state: the first step on which the head may enter each cell, or 0 where it is free. */
  readonly opensAt: Uint16Array;
  /** The cells that have been looked at so far. Budgets are counted in this. */
  work = 0;
  /** The cells that the latest look for a way came to, the head's among them. */
  reached = 0;
  private readonly distance: Int16Array;
  private readonly queue: Uint16Array;

  constructor(field: Field) {
    const cells = field.width * field.height;
    this.links = linksOf(field);
    this.opensAt = new Uint16Array(cells);
    this.distance = new Int16Array(cells);
    this.queue = new Uint16Array(cells);
  }

  lay(state: State, obstacles: readonly Thing[]): void {
    const { opensAt } = this;
    const { body, walls } = state;
    opensAt.fill(0);
    for (const kind of obstacles) for (const cell of state[kind]) opensAt[cell] = NEVER;
    const length = body.length + owedGrowth(state);
    for (let segment = 0; segment < body.length; segment++) opensAt[body[segment]] = length - segment;
    this.work += body.length + walls.length;
  }

  /**
   * A way past the food to a cell of the body that the tail has left by then. With the body it makes a loop that is
   * at least as long as the snake and holds no food, so the snake can go round it for good. It pushes no crate.
   */
  wayToTail(state: State): number[] | undefined {
    const way = this.shortestWay(state, SOLID_OR_FOOD, (cell) => this.opensAt[cell] > 0);
    return way && (state.stir === 0 || this.outlastsBeetles(state, way)) ? way : undefined;
  }

  wayToFood(state: State): number[] | undefined {
    return this.shortestWay(state, SOLID, (cell) => state.food.includes(cell));
  }

  /** Whether the snake is out of danger for certain, with no search. */
  isClear(state: State): boolean {
    return state.status === 'won' || (state.status !== 'lost' && this.wayToTail(state) !== undefined);
  }

  /** Cut off from its tail by more than the food, with fewer free cells in reach than it is long. */
  isShutIn(state: State): boolean {
    return (
      state.status !== 'lost' && !this.isClear({ ...state, food: [], stir: 0 }) && this.reached <= state.body.length
    );
  }

  /** Food that walks may stray onto a loop, so the rules play it until the food rests and a lap has changed nothing. */
  private outlastsBeetles(from: State, way: readonly number[]): boolean {
    const { field, body } = from;
    const ahead = cellsAlong(field, body[0], way).slice(1);
    const loop = [...ahead, ...body.slice(0, body.indexOf(ahead[ahead.length - 1])).reverse()];
    let state = from;
    for (let step = 0, quiet = 0; quiet < loop.length; step++) {
      const cell = loop[step % loop.length];
      if (step > LONGEST_TRIAL + 2 * loop.length || state.crates.includes(cell)) return false;
      state = stepped(state, headingBetween(field, state.body[0], cell));
      this.work += STEP_WORK * (1 + state.food.length);
      if (isOver(state.status)) return state.status === 'won';
      quiet = state.stir === 0 ? quiet + 1 : 0;
    }
    return true;
  }

  private shortestWay(
    state: State,
    obstacles: readonly Thing[],
    isGoal: (cell: number) => boolean,
  ): number[] | undefined {
    const { links, opensAt, distance, queue } = this;
    this.lay(state, obstacles);
    distance.fill(UNSEEN);
    queue[0] = state.body[0];
    distance[queue[0]] = 0;
    this.reached = 1;
    for (let next = 0; next < this.reached; next++) {
      const from = queue[next];
      this.work++;
      for (let heading = 0; heading < 4; heading++) {
        const cell = links[4 * from + heading];
        if (cell === NOWHERE || distance[cell] !== UNSEEN) continue;
        if (opensAt[cell] > distance[from] + 1) continue;
        distance[cell] = distance[from] + 1;
        if (isGoal(cell)) return this.wayBackFrom(cell, heading);
        queue[this.reached++] = cell;
      }
    }
    return undefined;
  }

  /** Keeps straight wherever it can, as a way with few turns is easier to read and to steer. */
  private wayBackFrom(goal: number, lastHeading: number): number[] {
    const { links, distance } = this;
    const way: number[] = [];
    let [cell, heading] = [goal, lastHeading];
    const behind = (taken: number): number => links[4 * cell + (taken ^ 2)];
    const leadsBack = (taken: number): boolean => distance[behind(taken)] === distance[cell] - 1;
    while (distance[cell] > 0) {
      if (!leadsBack(heading)) heading = HEADINGS.findIndex(leadsBack);
      way.push(heading);
      cell = behind(heading);
    }
    return way.reverse();
  }
}
