import type { Random } from '../../../../core/random.ts';
import { otherExit } from './lanes.ts';
import type { Trail } from './trail.ts';

/** How often a route leaves the best way so far, and how often it then takes the longer of two lanes. */
const LEAVE_BEST = 0.05;
const STRAY = 0.2;
/** Dead ends are remembered for this many times at each cell. */
const TIME_SLOTS = 32;

/** Carries the trail on to a safe meal by a deadline: depth first, partly at random, and within a budget of steps. */
export class Router {
  /** The cell to try first after each cell, or -1. */
  readonly bestExits: Int16Array;
  private readonly trail: Trail;
  private readonly random: Random;
  /** The attempt in which each cell and time was last a dead end. Another way there is seldom better. */
  private readonly deadEnds: Float64Array;
  private attempt = 0;
  private stepsLeft = 0;

  constructor(trail: Trail, random: Random) {
    this.trail = trail;
    this.random = random;
    this.bestExits = new Int16Array(trail.cellVisit.length);
    this.deadEnds = new Float64Array(TIME_SLOTS * trail.cellVisit.length);
  }

  /** Goes by way of `first`, a lane's step from the head. A failure leaves the trail as it was. */
  route(first: number, food: number, lastChance: Int16Array, spareSteps: number): boolean {
    this.attempt++;
    this.stepsLeft = lastChance[food] - this.trail.now + spareSteps;
    return this.enter(first, food, lastChance);
  }

  private enter(cell: number, food: number, lastChance: Int16Array): boolean {
    const { trail } = this;
    const time = trail.now + 1;
    if (time > lastChance[cell] || !trail.isClear(cell)) return false;
    // A cell is only ever reached at times of one parity.
    const slot = TIME_SLOTS * cell + ((time >> 1) % TIME_SLOTS);
    if (this.deadEnds[slot] === this.attempt || this.stepsLeft-- <= 0) return false;
    trail.step(cell);
    if (trail.safeFrom[time] <= (cell === food ? time : lastChance[food])) {
      if (cell === food) return true;
      const first = this.chooseExit(cell, lastChance);
      const second = otherExit(trail.lanes, cell, first);
      if (this.enter(first, food, lastChance)) return true;
      if (second !== first && this.enter(second, food, lastChance)) return true;
      this.deadEnds[slot] = this.attempt;
    }
    trail.rewind(time - 1);
    return false;
  }

  private chooseExit(cell: number, lastChance: Int16Array): number {
    if (this.bestExits[cell] >= 0 && this.random.fraction() >= LEAVE_BEST) return this.bestExits[cell];
    const inBlock = this.trail.lanes.next[2 * cell];
    const outOfBlock = this.trail.lanes.next[2 * cell + 1];
    const gain = lastChance[inBlock] - lastChance[outOfBlock];
    const strays = this.random.fraction() < (gain === 0 ? 0.5 : STRAY);
    const isShorterInBlock = gain > 0;
    const staysInBlock = strays ? !isShorterInBlock : isShorterInBlock;
    return staysInBlock ? inBlock : outOfBlock;
  }
}
