import { mazeMap } from './mazes.ts';
import { type Level, MAZES, MODES, RACE_GOAL, type Speed, sizeOf, TRAITS } from './setup.ts';

/** All that a player can choose to mix, in the order of a level's key. */
export const PARTS = [...MAZES, ...TRAITS, 'race'] as const;
export type Part = (typeof PARTS)[number];
export type Mix = readonly Part[];

/** The mixes that have a name and a picture. */
export const NAMED_MIXES = {
  classic: [],
  wrap: ['wrap'],
  walls: ['walls'],
  portals: ['portals'],
  peaceful: ['peaceful'],
  maze: ['garden'],
  orchard: ['five', 'poison'],
  castle: ['rooms', 'keys'],
  barn: ['three', 'crates'],
  hunt: ['three', 'wrap', 'moving'],
  sprint: ['three', 'race'],
} satisfies Record<string, Mix>;
export type MixName = keyof typeof NAMED_MIXES;
export const MIX_NAMES = Object.keys(NAMED_MIXES) as MixName[];

/** The parts that treat both seats of a duel alike. */
const DUEL_PARTS: Mix = [...MAZES, 'wrap', 'portals'];
export const suitsDuel = (part: Part): boolean => DUEL_PARTS.includes(part);

export const APPLE_COUNTS: Mix = ['three', 'five'];
/** A mix has at most one part of each. */
const RIVALS: Mix[] = [MAZES, APPLE_COUNTS];

/** The known parts among some names, in their order. */
export const mixOf = (names: readonly string[]): Mix => PARTS.filter((part) => names.includes(part));

export const nameOf = (parts: readonly string[]): MixName | undefined =>
  MIX_NAMES.find((name) => NAMED_MIXES[name].join() === parts.join());

/** Parts of a mix that rule each other out. */
export const clashIn = (mix: Mix): Mix | undefined =>
  RIVALS.map((rivals) => rivals.filter((part) => mix.includes(part))).find(({ length }) => length > 1);

/** A mix that is one of the five modes has the setup that it always had. A maze needs one of the three sizes. */
export function levelOf(mix: Mix, sides: Pick<Level, 'width' | 'height'>, speed: Speed): Level {
  const traits = TRAITS.filter((trait) => mix.includes(trait));
  const mode = MODES.find((known) => known === traits.join());
  const maze = MAZES.find((known) => mix.includes(known));
  const size = sizeOf(sides);
  return {
    mode: mode ?? 'classic',
    ...sides,
    speed,
    ...(!mode && traits.length > 0 && { traits }),
    ...(maze && size && { maze, map: mazeMap(maze, size, mix.includes('portals')) }),
    ...(mix.includes('race') && { goal: RACE_GOAL }),
  };
}
