import { distance } from '../../rules/geometry.ts';
import { knowledgeOf, MINE } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { analyse } from '../deduction/odds.ts';
import type { Position } from '../position.ts';
import { isEasier } from '../skills.ts';
import { skillOf } from './patterns.ts';
import { type Proof, prove } from './proof.ts';
import { toCells } from './proof-step.ts';

/** In cells: as far as two squares can be apart and still touch one number. */
const NEARBY = 2.9;
/** In cells: a corner is as near as a side. */
const AS_NEAR = 0.5;

/** All that a position proves, with a proof of any part on demand. Throws where no minefield fits it. */
export class Provable {
  readonly safe: number[];
  readonly mines: number[];
  /** Those of the flags that are provably right. No proof explains them. */
  readonly given: number[];
  readonly estimated: boolean;
  private readonly counter: LayoutCounter;
  private readonly position: Position;
  private readonly odds: Float64Array;
  private readonly spotOf: (cell: number) => number;

  constructor(counter: LayoutCounter, position: Position, flags: Iterable<number> = []) {
    this.counter = counter;
    this.position = position;
    const knowledge = knowledgeOf(position);
    ({ odds: this.odds, estimated: this.estimated } = analyse(counter, knowledge));
    this.spotOf = (cell) => knowledge.spotOf(cell);
    this.safe = toCells(knowledge, knowledge.safeSpots);
    this.mines = toCells(knowledge, knowledge.spotsIn(MINE));
    this.given = [...new Set(flags)].filter((cell) => knowledge.known[knowledge.spotOf(cell)] === MINE);
  }

  oddsAt(cell: number): number {
    return this.odds[this.spotOf(cell)];
  }

  /** Of whichever of the provable cells `wanted` comes easiest. */
  proofOf(wanted: number[], near = wanted[0]): Proof | undefined {
    const { counter, position, odds } = this;
    const given = this.given.filter((cell) => cell !== near);
    return wanted.length > 0 ? prove(counter, position, { odds, wanted, given, near }) : undefined;
  }

  /** Of a safe cell as near to `cell` as there is one. Those to `avoid` come last. */
  nearestMove(cell: number, avoid: readonly number[] = []): Proof | undefined {
    const away = (other: number): number => distance(this.position, cell, other);
    const others = this.safe.filter((other) => !avoid.includes(other));
    const least = others.reduce((nearest, other) => Math.min(nearest, away(other)), Infinity);
    const nearest = others.filter((other) => away(other) <= least + AS_NEAR);
    return this.proofOf(nearest, cell) ?? this.proofOf(this.safe, cell);
  }

  /** What a player who looked at `cell` had to find: a safe cell nearby that needs no chain, or else the easiest. */
  moveNear(cell: number): Proof | undefined {
    const nearby = this.safe.filter((other) => distance(this.position, cell, other) <= NEARBY);
    const local = this.proofOf(nearby, cell);
    return local && isEasier(skillOf(this.position, local), 'chain') ? local : this.proofOf(this.safe, cell);
  }
}
