import type { Lanes } from './lanes.ts';

/**
 * The body and the steps planned after it, as one walk in time: the tail was laid at time 1, the head at `length`.
 * Time 0 means never.
 *
 * A body lies on a cycle through the whole field if it keeps to the lanes and comes back to a loop only where it
 * last left it. A step that breaks this rule does no harm once the tail has cleared the earlier visit, so it only
 * puts off the time from which the snake may eat.
 */
export class Trail {
  readonly lanes: Lanes;
  /** The latest time that a plan may reach: enough for the tail to clear the body, and then a full lap. */
  readonly lastTime: number;
  /** By time. */
  readonly cellAt: Int16Array;
  /** The latest time at each cell, and on each loop. */
  readonly cellVisit: Int16Array;
  readonly loopVisit: Int16Array;
  /** For each time, the earliest meal that leaves a safe body. */
  readonly safeFrom: Int16Array;
  /** For `rewind`, three for each time: the visits that its step replaced, of the cell and of its two loops. */
  private readonly overwritten: Int16Array;
  length = 0;
  now = 0;

  constructor(lanes: Lanes) {
    const cells = lanes.width * lanes.height;
    this.lanes = lanes;
    this.lastTime = 3 * cells;
    this.cellAt = new Int16Array(this.lastTime + 1);
    this.safeFrom = new Int16Array(this.lastTime + 1);
    this.overwritten = new Int16Array(3 * (this.lastTime + 1));
    this.cellVisit = new Int16Array(cells);
    this.loopVisit = new Int16Array(2 * cells);
  }

  /** Starts from a body, head first, and tells whether it is safe as it lies. */
  lay(body: readonly number[]): boolean {
    this.rewind(0);
    this.length = body.length;
    for (let index = body.length - 1; index >= 0; index--) this.step(body[index]);
    return this.safeFrom[this.now] <= this.length + 1;
  }

  /** Whether the next step may enter the cell, as it may where the tail is just leaving. */
  isClear(cell: number): boolean {
    return this.cellVisit[cell] + this.length <= this.now + 1;
  }

  /** When the cell's loop on this side was last visited, if entering there would break the rule; else 0. */
  clash(cell: number, side: number): number {
    const { loop, previous } = this.lanes;
    const visit = this.loopVisit[loop[2 * cell + side]];
    return visit === this.cellVisit[previous[2 * cell + side]] ? 0 : visit;
  }

  step(cell: number): void {
    const { cellVisit, loopVisit, overwritten } = this;
    const { loop, next } = this.lanes;
    const head = this.cellAt[this.now];
    const onLane = next[2 * head] === cell || next[2 * head + 1] === cell;
    const mustClear = onLane ? Math.max(cellVisit[cell], this.clash(cell, 0), this.clash(cell, 1)) : this.now;
    const time = ++this.now;
    this.safeFrom[time] = Math.max(this.safeFrom[time - 1], mustClear + this.length + 1);
    this.cellAt[time] = cell;
    overwritten[3 * time] = cellVisit[cell];
    overwritten[3 * time + 1] = loopVisit[loop[2 * cell]];
    overwritten[3 * time + 2] = loopVisit[loop[2 * cell + 1]];
    cellVisit[cell] = loopVisit[loop[2 * cell]] = loopVisit[loop[2 * cell + 1]] = time;
  }

  rewind(toTime: number): void {
    const { cellVisit, loopVisit, overwritten } = this;
    const { loop } = this.lanes;
    for (let time = this.now; time > toTime; time--) {
      const cell = this.cellAt[time];
      cellVisit[cell] = overwritten[3 * time];
      loopVisit[loop[2 * cell]] = overwritten[3 * time + 1];
      loopVisit[loop[2 * cell + 1]] = overwritten[3 * time + 2];
    }
    this.now = toTime;
  }

  /** Takes a safe body to the food along a cycle through the whole field. This cannot fail. */
  followCycle(food: number): void {
    const { next } = this.lanes;
    let retraced = 0;
    do {
      const head = this.cellAt[this.now];
      const inBlock = next[2 * head];
      const outOfBlock = next[2 * head + 1];
      if (!this.cellVisit[inBlock] && !this.clash(inBlock, 1)) this.step(inBlock);
      else if (!this.cellVisit[outOfBlock] && !this.clash(outOfBlock, 0)) this.step(outOfBlock);
      // The cycle is complete. Only food that shares its place on it with the body (the spare corner) gets here.
      else this.step(this.cellAt[++retraced]);
    } while (this.cellAt[this.now] !== food);
  }
}
