import * as v from 'valibot';
import { hashText } from '../../../core/random.ts';
import { FIELD_SIDE } from './limits.ts';

/** The levels of one trait or none, which a setup names by its `mode` alone. */
export const MODES = ['classic', 'wrap', 'walls', 'portals', 'peaceful'] as const;
export const SPEEDS = ['classic', 'quick', 'fast', 'rising'] as const;
/** Their order is that in which they act, and that of a level's key, so it never changes. */
// biome-ignore format: one line
export const TRAITS = ['three', 'five', 'wrap', 'portals', 'peaceful', 'keys', 'walls', 'crates', 'poison', 'moving'] as const;
export const MAZES = ['garden', 'rooms', 'rings', 'pillars', 'combs'] as const;
export const SIZE_NAMES = ['small', 'medium', 'large'] as const;
export const RACE_GOAL = 25;
export const BOTS = ['easy', 'medium', 'hard'] as const;
/** Who steers the second snake of a duel. */
export const OPPONENTS = ['friend', ...BOTS] as const;
export const ROUNDS_TO_WIN = 3;
export type BotName = (typeof BOTS)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Trait = (typeof TRAITS)[number];
export type Maze = (typeof MAZES)[number];
export type Size = (typeof SIZE_NAMES)[number];
export type Mode = (typeof MODES)[number];
export type Speed = (typeof SPEEDS)[number];

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));

export const sideSchema = whole(FIELD_SIDE.least, FIELD_SIDE.most);

export const traitsSchema = v.pipe(
  v.array(v.picklist(TRAITS)),
  v.maxLength(TRAITS.length),
  v.check((traits) => !(traits.includes('three') && traits.includes('five'))),
);
export const goalSchema = whole(1, FIELD_SIDE.most ** 2);

/** The rules also check that the map is sound. */
export const setupSchema = v.strictObject({
  mode: v.picklist(MODES),
  width: sideSchema,
  height: sideSchema,
  speed: v.picklist(SPEEDS),
  seed: whole(0, 2 ** 32 - 1),
  /** It was painted, or a link asked for a level's size by its sides, so this field is never shown turned. */
  isUpright: v.optional(v.literal(true)),
  /** The level is that of a perfect game, and not the player's choice. */
  isDemo: v.optional(v.literal(true)),
  /** Beside the one that `mode` names. */
  traits: v.optional(traitsSchema),
  /** What lies on the field at the start: a sign for each cell, and a slash between rows. */
  map: v.optional(v.pipe(v.string(), v.regex(/^[.#12okGcx^>v</]{1,1640}$/))),
  /** The name under which the map's records are kept. */
  maze: v.optional(v.picklist(MAZES)),
  /** The meals that win. Such a game is measured by its time. */
  goal: v.optional(goalSchema),
  /** In a race: a crash costs time, and does not end it. */
  forgives: v.optional(v.literal(true)),
  /** Makes the game a duel. */
  opponent: v.optional(v.picklist(OPPONENTS)),
  /** The rounds that win a duel, where they are not `ROUNDS_TO_WIN`. */
  rounds: v.optional(whole(1, 5)),
});
export type Setup = v.InferOutput<typeof setupSchema>;
export type Level = Omit<Setup, 'seed'>;

export const SIZES = {
  small: { width: 10, height: 14 },
  medium: { width: 14, height: 20 },
  large: { width: 18, height: 26 },
};

/** Undefined where the level sheet offers no field with these sides. */
export const sizeOf = ({ width, height }: Pick<Level, 'width' | 'height'>): Size | undefined =>
  SIZE_NAMES.find((size) => SIZES[size].width === width && SIZES[size].height === height);

export const traitsOf = ({ mode, traits }: Level): Trait[] =>
  TRAITS.filter((trait) => trait === mode || traits?.includes(trait));

const mapName = (map: string): string => `map${hashText(map).toString(36)}`;

function duelParts({ opponent, rounds = ROUNDS_TO_WIN }: Level): string[] {
  if (!opponent) return [];
  return rounds === ROUNDS_TO_WIN ? [`vs${opponent}`] : [`vs${opponent}`, `to${rounds}`];
}

/** The names of all that sets a level apart from the classic one. */
export function partsOf(level: Level): string[] {
  const { map, maze, goal } = level;
  const ground = map ? [maze ?? mapName(map)] : [];
  const race = goal ? [goal === RACE_GOAL ? 'race' : `eat${goal}`] : [];
  return [...duelParts(level), ...ground, ...traitsOf(level), ...race];
}

export const levelKey = (level: Level): string =>
  `${partsOf(level).join('+') || 'classic'}-${level.width}x${level.height}-${level.speed}`;

/** A maze that was redrawn keeps its level, but is another board. */
export const boardKey = (setup: Setup): string =>
  `${levelKey(setup)} ${setup.seed}${setup.map ? ` ${mapName(setup.map)}` : ''}`;

/** Milliseconds a step. */
export const stepLength = (speed: Speed, meals: number): number =>
  speed === 'rising' ? Math.max(70, 250 - 5 * meals) : { classic: 250, quick: 160, fast: 100 }[speed];
