import { NOWHERE } from '../../rules/geometry.ts';
import { owedGrowth, type State } from '../../rules/state.ts';
import { PRESSED_MEALS } from '../../rules/traits/crates.ts';
import { type Ground, NEVER } from './ground.ts';

/**
 * Bounds how long a snake can last in the free cells around its head. They fall into chambers (biconnected components)
 * that meet at single cells. A way cannot come back through such a door, and within a chamber it alternates between
 * the two colours of a chessboard.
 */
export class Room {
  /** The cells in the order in which the depth-first walk found them, and each cell's place in that, from 1. */
  private readonly found: Uint16Array;
  private readonly rank: Uint16Array;
  private readonly colour: Uint8Array;
  /** The cells whose chamber is not complete yet. */
  private readonly pending: Uint16Array;
  /** The door of each cell's chamber, and the most steps from there to the cell. */
  private readonly door: Uint16Array;
  private readonly longest: Uint16Array;
  private foundCount = 0;
  private pendingCount = 0;
  private largestChamber = 0;
  /** Portals, and an odd side without edges, join cells of one colour. */
  private isChequered = true;

  constructor(private readonly ground: Ground) {
    const cells = ground.opensAt.length;
    this.found = new Uint16Array(cells);
    this.rank = new Uint16Array(cells);
    this.colour = new Uint8Array(cells);
    this.pending = new Uint16Array(cells);
    this.door = new Uint16Array(cells);
    this.longest = new Uint16Array(cells);
  }

  /** The most steps that the snake could have to spare when its tail opens a way. Below zero, it is trapped. */
  slack(state: State): number {
    const { ground, found, door, longest } = this;
    const { links, opensAt } = ground;
    const { body, walls, field, food } = state;
    // Gates may open, crates move and toadstools wilt, so a bound must count their cells as free.
    ground.lay(state, ['walls']);
    this.rank.fill(0);
    this.foundCount = this.pendingCount = this.largestChamber = 0;
    this.isChequered = true;
    this.visit(body[0], 0);
    ground.work += 2 * this.foundCount;

    let slack = -NEVER;
    let isByFood = false;
    longest[body[0]] = 0;
    for (let index = 0; index < this.foundCount; index++) {
      const cell = found[index];
      if (index > 0) longest[cell] += longest[door[cell]];
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const beside = links[link];
        if (beside === NOWHERE) continue;
        if (opensAt[beside] > 0) slack = Math.max(slack, longest[cell] + 1 - opensAt[beside]);
        isByFood ||= index === 0 && food.includes(beside);
      }
    }
    // Three ways out need no help from the tail: a loop within a chamber, eating every cell that is left, and the goal.
    const freeCells = opensAt.length - body.length - walls.length - field.portals.length;
    const mayFill = (isByFood || owedGrowth(state) > 0 || state.crates.length > 0) && this.foundCount - 1 === freeCells;
    const mayWin = mayFill || this.mayReachGoal(state);
    return mayWin || this.largestChamber >= body.length ? Math.max(0, slack) : slack;
  }

  /** Whether there may be a first meal in the room, and cells enough for all that are missing. */
  private mayReachGoal({ field, score, food, crates, stir }: State): boolean {
    if (!field.goal) return false;
    const mayEat = stir > 0 || crates.length > 0 || food.some((cell) => this.rank[cell] > 0);
    const mealsPerCell = crates.length > 0 || field.traits.includes('crates') ? PRESSED_MEALS : 1;
    return mayEat && field.goal - score <= mealsPerCell * (this.foundCount - 1);
  }

  /** Tarjan's walk. Returns the lowest rank that the cell, or one found through it, lies beside. */
  private visit(cell: number, colour: number): number {
    const { rank } = this;
    const { links, opensAt } = this.ground;
    this.found[this.foundCount++] = cell;
    this.pending[this.pendingCount++] = cell;
    this.colour[cell] = colour;
    rank[cell] = this.foundCount;
    let lowest = rank[cell];
    for (let link = 4 * cell; link < 4 * cell + 4; link++) {
      const beside = links[link];
      if (beside === NOWHERE) continue;
      if (rank[beside] > 0) {
        lowest = Math.min(lowest, rank[beside]);
        this.isChequered &&= this.colour[beside] !== colour;
      } else if (opensAt[beside] === 0) {
        const first = this.pendingCount;
        const lowestBeyond = this.visit(beside, 1 - colour);
        if (lowestBeyond >= rank[cell]) this.closeChamber(cell, first);
        lowest = Math.min(lowest, lowestBeyond);
      }
    }
    return lowest;
  }

  private closeChamber(door: number, first: number): void {
    const { pending, colour } = this;
    const size = this.pendingCount - first;
    let alike = 0;
    for (let index = first; index < this.pendingCount; index++) if (colour[pending[index]] === colour[door]) alike++;
    const toAlike = 2 * Math.min(alike, size - alike);
    const toUnlike = 2 * Math.min(alike + 1, size - alike) - 1;
    for (let index = first; index < this.pendingCount; index++) {
      const cell = pending[index];
      this.door[cell] = door;
      this.longest[cell] = this.isChequered ? (colour[cell] === colour[door] ? toAlike : toUnlike) : size;
    }
    this.largestChamber = Math.max(this.largestChamber, size + 1);
    this.pendingCount = first;
  }
}
