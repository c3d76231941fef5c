import { Random } from '../../../../core/random.ts';
import { Flood } from './flood.ts';
import { otherExit } from './lanes.ts';
import { Router } from './router.ts';
import type { Trail } from './trail.ts';

const MOST_REROUTES = 150;
const REROUTES_PER_FORK = 10;
/** The router's budgets for backing out of dead ends. */
const FIRST_SPARE_STEPS = 400;
const REROUTE_SPARE_STEPS = 100;
/** How many of the lanes' periods a reroute may add to the way, drawn evenly. */
const DETOURS = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2];
/** Above 1, as a well laid body also serves the meals after the next. */
const NEXT_MEAL_WEIGHT = 1.25;

/** Finds a short safe way to the food, then reroutes it at random, keeping what leaves the next food nearest. */
export class Search {
  private readonly trail: Trail;
  private readonly flood: Flood;
  private readonly router: Router;
  private readonly random = new Random(0);
  private readonly chancesByDeadline = new Map<number, Int16Array>();
  private readonly weighedWays = new Set<number>();
  /** The steps of the best way at which the other lane is clear. */
  private readonly forks: number[] = [];
  private best: Int16Array = new Int16Array(0);
  private bestCost = 0;

  constructor(trail: Trail) {
    this.trail = trail;
    this.flood = new Flood(trail);
    this.router = new Router(trail, this.random);
  }

  /** The cells from the laid body up to and onto the food. There is always a way where the body is safe. */
  plan(food: number, safe: boolean): Int16Array | undefined {
    this.random.state = food;
    this.bestCost = Number.POSITIVE_INFINITY;
    this.chancesByDeadline.clear();
    this.weighedWays.clear();
    this.router.bestExits.fill(-1);
    if (!this.findFirstWay(food, safe)) return undefined;
    this.weigh();
    for (let tried = 0; tried < Math.min(MOST_REROUTES, REROUTES_PER_FORK * this.forks.length); tried++) {
      if (this.reroute(food)) this.weigh();
    }
    return this.best;
  }

  private findFirstWay(food: number, safe: boolean): boolean {
    const { trail, flood, router } = this;
    const { next, period, width, height } = trail.lanes;
    const head = trail.cellAt[trail.length];
    let deadline = flood.soonestMeal(food);
    // An unsafe body is given the time to clear itself away and then cross the field and back.
    let limit = Math.min(trail.lastTime, 2 * (trail.length + width + height));
    if (safe) {
      trail.followCycle(food);
      limit = trail.now;
      trail.rewind(trail.length);
      // Up to the next time at which a way can end on the food, as the cycle's does.
      deadline += (limit - deadline) & (period - 1);
    }
    for (deadline = Math.max(deadline, trail.safeFrom[trail.length]); deadline < limit; deadline += period) {
      const lastChance = flood.lastChances(food, deadline);
      for (let side = 0; side < 2; side++) {
        if (router.route(next[2 * head + side], food, lastChance, FIRST_SPARE_STEPS)) return true;
      }
    }
    if (safe) trail.followCycle(food);
    return safe;
  }

  /** Follows the best way to one of its forks and goes on by the other lane. */
  private reroute(food: number): boolean {
    const { trail, random, best, forks } = this;
    const start = trail.length;
    trail.rewind(start);
    const detour = trail.lanes.period * DETOURS[random.below(DETOURS.length)];
    const deadline = Math.min(trail.lastTime, start + best.length + detour);
    const lastChance = this.chancesByDeadline.get(deadline) ?? this.flood.lastChances(food, deadline);
    this.chancesByDeadline.set(deadline, lastChance);
    const fork = forks[random.below(forks.length)];
    const other = otherExit(trail.lanes, fork ? best[fork - 1] : trail.cellAt[start], best[fork]);
    if (lastChance[other] <= start + fork) return false;
    for (let index = 0; index < fork; index++) trail.step(best[index]);
    return this.router.route(other, food, lastChance, REROUTE_SPARE_STEPS);
  }

  /** Keeps the trail's way unless the best is better. */
  private weigh(): void {
    const { trail, forks } = this;
    const { cellAt, length: start, now: end } = trail;
    let hash = 0;
    for (let time = start + 1; time <= end; time++) hash = Math.imul(hash + cellAt[time] + 1, 0x2c1b3c6d) >> 2;
    if (this.weighedWays.has(hash)) return;
    this.weighedWays.add(hash);
    const cost = end + NEXT_MEAL_WEIGHT * this.flood.meanWait();
    if (cost > this.bestCost) return;

    this.bestCost = cost;
    this.best = cellAt.slice(start + 1, end + 1);
    const bestExits = this.router.bestExits.fill(-1);
    forks.length = 0;
    for (let time = end - 1; time >= start; time--) {
      const cell = cellAt[time];
      const taken = cellAt[time + 1];
      if (bestExits[cell] < 0) bestExits[cell] = taken;
      trail.rewind(time);
      const other = otherExit(trail.lanes, cell, taken);
      if (other !== taken && trail.isClear(other)) forks.push(time - start);
    }
  }
}
