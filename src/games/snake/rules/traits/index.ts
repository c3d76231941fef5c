import type { Random } from '../../../../core/random.ts';
import type { Field } from '../geometry.ts';
import { type Setup, type Trait, traitsOf } from '../setup.ts';
import type { State, Thing } from '../state.ts';
import { deliverCrates, pushCrate } from './crates.ts';
import { penApple, takeKey } from './keys.ts';
import { wakeBeetles, walkBeetles } from './moving.ts';
import { growToadstool } from './poison.ts';
import { placePortals } from './portals.ts';
import { raiseWall } from './walls.ts';

/** All that a trait can do to the rules. The traits of a field act in the order of `TRAITS`. */
interface TraitRules {
  /** What it makes true of the field. */
  laws?: Partial<Pick<Field, 'wraps' | 'waits' | 'apples'>>;
  /** For a field without a map. */
  placePortals?(setup: Setup, random: Random): number[];
  /** At the start and after each meal, once the food is served. */
  afterServing?(state: State, seed: number): State;
  /** After each step that is not a meal. */
  afterStep?(state: State): State;
}

export const TRAIT_RULES: Record<Trait, TraitRules> = {
  three: { laws: { apples: 3 } },
  five: { laws: { apples: 5 } },
  wrap: { laws: { wraps: true } },
  portals: { placePortals },
  peaceful: { laws: { waits: true } },
  keys: { afterServing: penApple },
  walls: { afterServing: raiseWall },
  crates: { afterServing: deliverCrates },
  poison: { afterServing: growToadstool },
  moving: { afterServing: wakeBeetles, afterStep: walkBeetles },
};

/** What the head does to a thing in the cell that it enters, whether a trait or a map put it there. */
export const MEETINGS: [Thing, (state: State, cell: number, heading: number) => State][] = [
  ['food', (state, cell) => ({ ...state, food: state.food.filter((apple) => apple !== cell), score: state.score + 1 })],
  ['keys', takeKey],
  ['crates', pushCrate],
];

export function fieldWith(setup: Setup, portals: readonly number[]): Field {
  const traits = traitsOf(setup);
  const plain: Field = { ...setup, traits, portals, wraps: false, waits: false, apples: 1 };
  return Object.assign(plain, ...traits.map((trait) => TRAIT_RULES[trait].laws));
}
