import { NOWHERE } from '../../rules/geometry.ts';
import type { Sight } from './sight.ts';

/** The owners of cells. The first two also index the snakes. */
export const OWN = 0;
export const RIVAL = 1;
const WALL = 2;
const NOBODY = 3;
const FOR_GOOD = 30_000;

export const FAR = 1000;

/** What a snake can reach before the other. */
export interface Territory {
  cells: number;
  /** Whether it holds a cell that a body will have left, and so opens as time goes on. */
  opens: boolean;
  apples: number;
  /** The steps to the nearest of them, or `FAR`. */
  toApple: number;
}

const noTerritory = (): Territory => ({ cells: 0, opens: false, apples: 0, toApple: FAR });

/** A duel's field for trying steps on. A cell knows who entered it and when, so tails move on with no work. */
export class Arena {
  readonly links: Int16Array;
  readonly heads: number[];
  /** By owner: for how many steps a cell stays taken. */
  readonly lengths: number[];
  readonly hasApple: Uint8Array;
  /** By snake, as `divide` last found them. */
  readonly territories = [noTerritory(), noTerritory()];
  /** Steps since the sight. */
  time = 0;
  /** The cells that `divide` has gone through. */
  work = 0;
  private readonly owners: Uint8Array;
  private readonly enteredAt: Int16Array;
  /** What each `enter` wrote over. */
  private readonly undone: number[] = [];
  private readonly queue: Int16Array;
  private readonly reachedAt: Int16Array;
  private readonly reachedBy: Uint8Array;

  constructor({ links, walls, food, bodies }: Sight) {
    const size = links.length / 4;
    this.links = links;
    this.heads = bodies.map(([head]) => head);
    this.lengths = [...bodies.map(({ length }) => length), FOR_GOOD, 0];
    this.owners = new Uint8Array(size).fill(NOBODY);
    this.enteredAt = new Int16Array(size);
    this.hasApple = new Uint8Array(size);
    this.queue = new Int16Array(size + 2);
    this.reachedAt = new Int16Array(size);
    this.reachedBy = new Uint8Array(size);
    for (const cell of walls) this.owners[cell] = WALL;
    for (const cell of food) this.hasApple[cell] = 1;
    for (const [owner, body] of bodies.entries()) {
      body.forEach((cell, segment) => {
        this.owners[cell] = owner;
        this.enteredAt[cell] = -segment;
      });
    }
  }

  ahead(snake: number, heading: number): number {
    return this.links[4 * this.heads[snake] + heading];
  }

  isFreeAt(cell: number, time: number): boolean {
    return cell !== NOWHERE && this.enteredAt[cell] + this.lengths[this.owners[cell]] <= time;
  }

  /** Moves a head at the present time. Its growth is the caller's to count. */
  enter(snake: number, cell: number): void {
    this.undone.push(this.heads[snake], this.owners[cell], this.enteredAt[cell], this.hasApple[cell]);
    this.heads[snake] = cell;
    this.owners[cell] = snake;
    this.enteredAt[cell] = this.time;
    this.hasApple[cell] = 0;
  }

  /** Undoes the latest `enter`, which was this snake's. */
  takeBack(snake: number): void {
    const cell = this.heads[snake];
    this.hasApple[cell] = this.undone.pop() as number;
    this.enteredAt[cell] = this.undone.pop() as number;
    this.owners[cell] = this.undone.pop() as number;
    this.heads[snake] = this.undone.pop() as number;
  }

  /** Floods the field from these cells, one for each snake, in step. A cell that both reach at once is nobody's. */
  divide(starts: readonly number[], startTime: number): void {
    const { links, queue, reachedAt, reachedBy, territories } = this;
    reachedAt.fill(-1);
    let end = 0;
    for (let snake = 0; snake < starts.length; snake++) {
      const territory = territories[snake];
      territory.cells = territory.apples = 0;
      territory.opens = false;
      territory.toApple = FAR;
      reachedAt[starts[snake]] = 0;
      reachedBy[starts[snake]] = snake;
      queue[end++] = starts[snake];
    }
    for (let index = 0; index < end; index++) {
      const cell = queue[index];
      const snake = reachedBy[cell];
      if (snake === NOBODY) continue;
      const steps = reachedAt[cell];
      const territory = territories[snake];
      territory.cells++;
      if (steps > 0 && this.owners[cell] < WALL) territory.opens = true;
      if (this.hasApple[cell] && territory.apples++ === 0) territory.toApple = steps;
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const next = links[link];
        if (!this.isFreeAt(next, startTime + steps + 1)) continue;
        if (reachedAt[next] < 0) {
          reachedAt[next] = steps + 1;
          reachedBy[next] = snake;
          queue[end++] = next;
        } else if (reachedAt[next] === steps + 1 && reachedBy[next] !== snake) reachedBy[next] = NOBODY;
      }
    }
    this.work += end;
  }
}
