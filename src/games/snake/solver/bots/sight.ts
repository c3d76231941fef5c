import { hashText, Random } from '../../../../core/random.ts';
import { ROUND_STEPS } from '../../rules/duel/rules.ts';
import { linksOf } from '../../rules/geometry.ts';
import { type State, snakesOf } from '../../rules/state.ts';

/** All that a bot knows: what anyone sees on the field. It has no queued turns, and no seed to tell where food will fall. */
export interface Sight {
  /** At `4 * cell + heading`, where that step leads. */
  links: Int16Array;
  walls: readonly number[];
  food: readonly number[];
  /** Its own and then its rival's, head first. */
  bodies: readonly Uint16Array[];
  heading: number;
  stepsLeft: number;
}

/** Gives the heading for the next step. The same sight always gets the same answer. */
export type Bot = (sight: Sight) => number;

export function sightOf(state: State, seat: number): Sight {
  const { field, walls, food, steps } = state;
  const snakes = snakesOf(state);
  const bodies = [snakes[seat].body, snakes[1 - seat].body];
  return { links: linksOf(field), walls, food, bodies, heading: snakes[seat].heading, stepsLeft: ROUND_STEPS - steps };
}

/** A bot's whims follow from the position. */
export const whimsAt = ({ bodies, food, stepsLeft }: Sight): Random =>
  new Random(hashText(`${bodies[0][0]} ${bodies[1][0]} ${food} ${stepsLeft}`));

/** Straight on first, and then both turns in an order that the whims give. */
export const waysOn = ({ heading }: Sight, whims: Random): number[] => [
  heading,
  ...whims.shuffle([(heading + 1) % 4, (heading + 3) % 4]),
];
