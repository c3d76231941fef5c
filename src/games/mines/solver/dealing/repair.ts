import type { Random } from '../../../../core/random.ts';
import { countBits } from '../deduction/bits.ts';
import { MINE, NO_SPOT, SHOWN, UNKNOWN } from '../deduction/knowledge.ts';
import type { Playthrough } from './playthrough.ts';

/** While mines touch more than usual, a repair is the least clumping of this many. */
const CHOICES = 3;
/** After each this many repairs in vain, the mine count may drift by one more. */
const PATIENCE = 20;

/**
 * Moves mines, one at a time, where a playthrough is stuck. It adds and removes by turns along the frontier, so mines
 * are not swept ahead into a heap, and it steers the number of touching mines towards that of a uniform board.
 */
export class Repairer {
  work = 0;
  private readonly play: Playthrough;
  private readonly random: Random;
  /** Every spot that may hold a mine. The first `poolSize` include all that are unknown. */
  private readonly pool: number[];
  private poolSize = 0;
  /** Pairs of touching mines beyond what a uniform board has on average. */
  private clumping = 0;
  private fruitless = 0;
  private lastUnknownCount = 0;
  private readonly usualPairs: number;

  constructor(play: Playthrough, start: number, random: Random) {
    const { knowledge } = play;
    const { mineCount } = knowledge.spec;
    const spots = knowledge.spotsIn(UNKNOWN);
    const startSpot = knowledge.spotOf(start);
    const opening = [startSpot, ...knowledge.around(startSpot, UNKNOWN)];
    this.play = play;
    this.random = random;
    this.pool = spots.filter((spot) => !opening.includes(spot));
    let cellPairs = 0;
    for (const spot of spots) cellPairs += countBits(knowledge.unknownAround[spot]) / 2;
    this.usualPairs = (cellPairs * mineCount * (mineCount - 1)) / (spots.length * this.pool.length);
  }

  begin(): void {
    const { mines, numbers } = this.play;
    let touches = 0;
    for (const spot of this.pool) touches += mines[spot] * numbers[spot];
    this.clumping = touches / 2 - this.usualPairs;
    this.poolSize = this.pool.length;
  }

  unstick(): void {
    const { play } = this;
    const surplus = play.mineCount - play.knowledge.spec.mineCount;
    this.fruitless = play.knowledge.unknownCount === this.lastUnknownCount ? this.fruitless + 1 : 0;
    this.lastUnknownCount = play.knowledge.unknownCount;
    // Some tangles come undone only with several mines more or fewer.
    const isFree = Math.abs(surplus) <= this.fruitless / PATIENCE;
    const mine = isFree ? this.random.below(2) : Number(surplus > 0);
    let spot = this.chooseOnFrontier(mine);
    if (spot === NO_SPOT) spot = this.chooseOnFrontier(1 - mine);
    if (spot === NO_SPOT) spot = this.findWall();
    if (spot !== NO_SPOT) this.flip(spot);
  }

  restoreMineCount(): void {
    const { play, pool } = this;
    while (play.mineCount !== play.knowledge.spec.mineCount) {
      const spot = pool[this.random.below(pool.length)];
      this.work++;
      if (play.mines[spot] === Number(play.mineCount > play.knowledge.spec.mineCount)) play.flip(spot);
    }
  }

  private pairsGained(spot: number): number {
    return this.play.mines[spot] ? -this.play.numbers[spot] : this.play.numbers[spot];
  }

  private flip(spot: number): void {
    this.clumping += this.pairsGained(spot);
    this.work += 8;
    this.play.flip(spot);
  }

  private chooseOnFrontier(mine: number): number {
    let best = this.findOnFrontier(mine);
    for (let choice = 1; best !== NO_SPOT && choice < CHOICES && this.clumping > 0; choice++) {
      const other = this.findOnFrontier(mine);
      if (this.pairsGained(other) < this.pairsGained(best)) best = other;
    }
    return best;
  }

  /** A random unknown spot beside a number, with a mine or without, else `NO_SPOT`. It shuffles as it looks. */
  private findOnFrontier(mine: number): number {
    const { pool } = this;
    const { knowledge, mines } = this.play;
    for (let seen = 0; seen < this.poolSize; ) {
      const drawn = seen + this.random.below(this.poolSize - seen);
      const spot = pool[drawn];
      const isUnknown = knowledge.known[spot] === UNKNOWN;
      this.work++;
      if (isUnknown && mines[spot] === mine && knowledge.touches(spot, SHOWN)) return spot;
      const place = isUnknown ? seen++ : --this.poolSize;
      pool[drawn] = pool[place];
      pool[place] = spot;
    }
    return NO_SPOT;
  }

  /** With no frontier, the unknown cells are walled in by known mines: one of those. On an island, `NO_SPOT`. */
  private findWall(): number {
    const { knowledge } = this.play;
    const wall = this.pool.slice(0, this.poolSize).flatMap((spot) => knowledge.around(spot, MINE));
    this.work += 4 * this.poolSize;
    return wall.length > 0 ? wall[this.random.below(wall.length)] : NO_SPOT;
  }
}
