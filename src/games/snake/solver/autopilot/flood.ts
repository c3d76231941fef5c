import type { Trail } from './trail.ts';

const UNREACHED = 0x7fff;

/**
 * The earliest times at which the head could reach each cell, were it able to wait for the tail and never in its
 * own way. A loop that the body touches opens where the body left it, or else once the tail has cleared it.
 */
export class Flood {
  private readonly trail: Trail;
  private readonly arrival: Int16Array;
  // A bucket queue of lanes: one linked list for each time. An entry is `2 * cell + side + 1`, so that 0 ends a list.
  private readonly firstDue: Int16Array;
  private readonly nextDue: Int16Array;
  private readonly queue: Int16Array;

  constructor(trail: Trail) {
    const cells = trail.cellVisit.length;
    this.trail = trail;
    this.arrival = new Int16Array(cells);
    this.firstDue = new Int16Array(2 * trail.lastTime);
    this.nextDue = new Int16Array(2 * cells + 1);
    this.queue = new Int16Array(cells);
  }

  /** No plan eats sooner than this. */
  soonestMeal(food: number): number {
    this.spread(this.trail.length, UNREACHED);
    return this.arrival[food];
  }

  /** The mean wait for the next food, with the trail's last step taken as a meal. */
  meanWait(): number {
    const { now, length, cellVisit } = this.trail;
    return this.spread(length + 1, now) / Math.max(1, cellVisit.length - length - 1);
  }

  /** For each cell, the last time to be there and still eat by the deadline; 0 where there is none. */
  lastChances(food: number, deadline: number): Int16Array {
    const { trail, arrival, queue } = this;
    const { previous } = trail.lanes;
    this.spread(trail.length, deadline);
    const lastChance = new Int16Array(arrival.length);
    lastChance[food] = deadline;
    queue[0] = food;
    for (let read = 0, written = 1; read < written; read++) {
      const cell = queue[read];
      const time = lastChance[cell] - 1;
      for (let side = 0; side < 2; side++) {
        const from = previous[2 * cell + side];
        if (lastChance[from] || arrival[from] > time) continue;
        const shut = trail.clash(cell, 1 - side) + trail.length >= deadline;
        if (shut && arrival[previous[2 * cell + 1 - side]] > time) continue;
        lastChance[from] = time;
        queue[written++] = from;
      }
    }
    return lastChance;
  }

  /** Fills `arrival` and sums the steps to the free cells. Loops cleared by `horizon` count as open at once. */
  private spread(length: number, horizon: number): number {
    const { arrival, firstDue, nextDue } = this;
    const { now, cellAt, cellVisit, loopVisit } = this.trail;
    const { next, previous, loop } = this.trail.lanes;
    arrival.fill(UNREACHED);
    let steps = 0;
    let waiting = 0;
    let time = now;
    for (let cell = cellAt[now]; ; ) {
      if (arrival[cell] === UNREACHED) {
        arrival[cell] = time;
        if (cellVisit[cell] + length <= now) steps += time - now;
        for (let lane = 2 * cell; lane < 2 * cell + 2; lane++) {
          const target = next[lane];
          if (arrival[target] !== UNREACHED) continue;
          let due = Math.max(time + 1, cellVisit[target] + length);
          // A lane keeps to one of the target's loops, so the step enters the other.
          const otherSide = 1 - (lane & 1);
          const entered = 2 * target + otherSide;
          const visit = loopVisit[loop[entered]];
          const cleared = visit + length + 1;
          if (cleared > horizon && cleared > due) {
            const before = previous[entered];
            if (cellVisit[before] !== visit && arrival[before] === UNREACHED) due = cleared;
          }
          nextDue[lane + 1] = firstDue[due];
          firstDue[due] = lane + 1;
          waiting++;
        }
      }
      if (waiting === 0) return steps;
      waiting--;
      while (!firstDue[time]) time++;
      const entry = firstDue[time];
      firstDue[time] = nextDue[entry];
      cell = next[entry - 1];
    }
  }
}
