import { Arena, FAR, OWN, RIVAL } from './arena.ts';
import { type Bot, waysOn, whimsAt } from './sight.ts';

/** In cells looked at, for one decision. The first step ahead is searched whatever it costs. */
const BUDGET = 5000;
/** What trying a pair of steps counts for. */
const STEP_WORK = 8;
const DEEPEST = 12;

/** What things are worth. `field` is for having all of it as territory, so that food counts as much on every size. */
const WORTH = {
  win: 100_000,
  draw: -3000,
  shutIn: 5000,
  missingCell: 100,
  length: 260,
  field: 120,
  apple: 40,
  stepToApple: 8,
};
/** An apple draws a snake from this many steps away. */
const APPLE_RANGE = 14;

/** Looks ahead at both snakes' steps, as if the rival could see each of its own before answering. */
class Search {
  constructor(
    private readonly arena: Arena,
    private readonly stepsLeft: number,
  ) {}

  get isSpent(): boolean {
    return this.arena.work > BUDGET;
  }

  /** What the worst answer leaves of a step. It stops at an answer that is no better than `floor`. */
  worthOfStep(heading: number, depth: number, floor: number, ceiling: number): number {
    const { arena } = this;
    const own = arena.ahead(OWN, heading);
    let worst = Number.POSITIVE_INFINITY;
    for (let answer = 0; answer < 4 && worst > floor; answer++)
      worst = Math.min(
        worst,
        this.worthOfPair(own, arena.ahead(RIVAL, answer), depth, floor, Math.min(ceiling, worst)),
      );
    return worst;
  }

  private worthOfPair(own: number, rival: number, depth: number, floor: number, ceiling: number): number {
    const { arena } = this;
    const { lengths, hasApple } = arena;
    const time = arena.time + 1;
    const ownMeal = own < 0 ? 0 : hasApple[own];
    const rivalMeal = rival < 0 ? 0 : hasApple[rival];
    arena.work += STEP_WORK;
    lengths[OWN] += ownMeal;
    lengths[RIVAL] += rivalMeal;
    const lives = own !== rival && arena.isFreeAt(own, time);
    const rivalLives = own !== rival && arena.isFreeAt(rival, time);
    // A win is better soon, and so is a meal.
    let worth = lives === rivalLives ? WORTH.draw : (lives ? 1 : -1) * (WORTH.win - time);
    if (lives && rivalLives) {
      const haste = (ownMeal - rivalMeal) * depth * WORTH.stepToApple;
      worth = haste + this.worthAfter(own, rival, depth - 1, floor - haste, ceiling - haste);
    }
    lengths[OWN] -= ownMeal;
    lengths[RIVAL] -= rivalMeal;
    return worth;
  }

  /** Moves both heads, looks on from there, and puts all back. */
  private worthAfter(own: number, rival: number, depth: number, floor: number, ceiling: number): number {
    const { arena } = this;
    arena.time++;
    arena.enter(OWN, own);
    arena.enter(RIVAL, rival);
    let best = Number.NEGATIVE_INFINITY;
    if (arena.time === this.stepsLeft) best = Math.sign(arena.lengths[OWN] - arena.lengths[RIVAL]) * (WORTH.win / 2);
    else if (depth === 0 || (this.isSpent && arena.time > 1)) best = this.estimate();
    else {
      for (let heading = 0; heading < 4 && best < ceiling; heading++)
        best = Math.max(best, this.worthOfStep(heading, depth, Math.max(floor, best), ceiling));
    }
    arena.takeBack(RIVAL);
    arena.takeBack(OWN);
    arena.time--;
    return best;
  }

  private estimate(): number {
    this.arena.divide(this.arena.heads, this.arena.time);
    return this.standingOf(OWN) - this.standingOf(RIVAL);
  }

  private standingOf(snake: number): number {
    const { cells, opens, apples, toApple } = this.arena.territories[snake];
    const length = this.arena.lengths[snake];
    const nearness = toApple === FAR ? 0 : Math.max(0, APPLE_RANGE - toApple);
    const danger = opens || cells > length ? 0 : WORTH.shutIn + WORTH.missingCell * (length - cells);
    // A cell matters more to a snake that has few.
    const share = Math.sqrt(cells / this.arena.hasApple.length);
    return WORTH.field * share + WORTH.length * length + WORTH.apple * apples + WORTH.stepToApple * nearness - danger;
  }
}

/** Searches ever deeper until its budget is spent, and keeps the answer of the deepest search that it finished. */
export const hardBot: Bot = (sight) => {
  const search = new Search(new Arena(sight), sight.stepsLeft);
  let ways = waysOn(sight, whimsAt(sight));
  for (let depth = 1; depth <= DEEPEST && !search.isSpent; depth++) {
    let [chosen, best] = [ways[0], Number.NEGATIVE_INFINITY];
    for (const heading of ways) {
      const worth = search.worthOfStep(heading, depth, best, Number.POSITIVE_INFINITY);
      if (worth > best) [chosen, best] = [heading, worth];
    }
    if (depth === 1 || !search.isSpent) ways = [chosen, ...ways.filter((heading) => heading !== chosen)];
  }
  return ways[0];
};
