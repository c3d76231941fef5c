import type { Random } from '../../../../core/random.ts';
import { Arena, OWN, RIVAL, type Territory } from './arena.ts';
import { type Bot, type Sight, waysOn, whimsAt } from './sight.ts';

/** The share of steps on which the easy bot does not steer: in the open, and with a crash straight ahead. */
const DOZES = { inOpen: 0.5, atObstacle: 0.4 };
/** The share of steps on which the medium bot takes no care. */
const CARELESS = 0.25;

interface Option extends Territory {
  heading: number;
  cell: number;
}

/** The steps that are no crash by themselves, the nearest to food first. */
function optionsIn(arena: Arena, sight: Sight, whims: Random): Option[] {
  return waysOn(sight, whims)
    .flatMap((heading) => {
      const cell = arena.ahead(OWN, heading);
      if (!arena.isFreeAt(cell, 1)) return [];
      arena.divide([cell], 1);
      return { ...arena.territories[OWN], heading, cell };
    })
    .sort((one, other) => one.toApple - other.toApple);
}

/** Ambles towards the food, and often turns too late. */
export const easyBot: Bot = (sight) => {
  const [arena, whims] = [new Arena(sight), whimsAt(sight)];
  const isOpen = arena.isFreeAt(arena.ahead(OWN, sight.heading), 1);
  if (whims.fraction() < (isOpen ? DOZES.inOpen : DOZES.atObstacle)) return sight.heading;
  return optionsIn(arena, sight, whims)[0]?.heading ?? sight.heading;
};

/** Takes the shortest way to the food, and mostly keeps out of dead ends and of the rival's next step. It sets no traps. */
export const mediumBot: Bot = (sight) => {
  const [arena, whims] = [new Arena(sight), whimsAt(sight)];
  const options = optionsIn(arena, sight, whims);
  const rivalHead = arena.heads[RIVAL];
  const contested = arena.links.subarray(4 * rivalHead, 4 * rivalHead + 4);
  const roomy = options.filter(({ cells }) => cells > arena.lengths[OWN]);
  const careful = roomy.find(({ cell }) => !contested.includes(cell)) ?? roomy[0];
  return ((whims.fraction() >= CARELESS && careful) || options[0])?.heading ?? sight.heading;
};
