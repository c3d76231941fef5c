import * as v from 'valibot';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { clashIn, levelOf, MIX_NAMES, type Mix, mixOf, NAMED_MIXES, PARTS, suitsDuel } from '../rules/mixes.ts';
import { BOTS, type Level, MAZES, SIZE_NAMES, SIZES, SPEEDS, sideSchema, sizeOf } from '../rules/setup.ts';

const CHOICES = {
  mix: [...new Set([...MIX_NAMES, ...PARTS])],
  maze: MAZES,
  size: SIZE_NAMES,
  speed: SPEEDS,
  players: ['1', '2'],
  bot: BOTS,
};
type Choice = keyof typeof CHOICES;

export type LinkProblem =
  /** `typed` is undefined where the link lacks that side. */
  | { kind: 'side'; side: 'width' | 'height'; typed?: string }
  | { kind: 'unknown'; name: Choice; typed: string; known: readonly string[] }
  | { kind: 'clash'; names: readonly string[] }
  | { kind: 'mazeSize' }
  | { kind: 'notInDuel'; part: string };

type Sides = Pick<Level, 'width' | 'height'>;

function readSides(parameters: URLSearchParams): Outcome<Sides, LinkProblem> {
  const size = { width: 0, height: 0 };
  for (const side of ['width', 'height'] as const) {
    const typed = parameters.get(side) ?? undefined;
    size[side] = Number(/^\s*\d+$/.exec(typed ?? '')?.[0]);
    if (!v.is(sideSchema, size[side])) return refuse({ kind: 'side', side, typed });
  }
  return accept(size);
}

/** A plus sign, as in a level's key, arrives as a space. A chat app may have stuck a full stop or a bracket on. */
function wordsIn(parameters: URLSearchParams, name: Choice): string[] {
  const values = parameters.getAll(name).map((text) => text.toLowerCase().replace(/[.!?)>]+$/, ''));
  return [...new Set(values.flatMap((text) => text.match(/[^\s,+]+/g) ?? ['']))];
}

function partsNamed(word: string): readonly string[] {
  const name = MIX_NAMES.find((known) => known === word);
  return name ? NAMED_MIXES[name] : [word];
}

/** A maze that is named by itself takes the place of the mix's own. */
function mixIn(parameters: URLSearchParams): Mix {
  const mazes = wordsIn(parameters, 'maze');
  const isReplaced = (part: string): boolean => mazes.length > 0 && MAZES.some((maze) => maze === part);
  const parts = wordsIn(parameters, 'mix').flatMap(partsNamed);
  return mixOf([...mazes, ...parts.filter((part) => !isReplaced(part))]);
}

/** The level of a field to be dealt. */
export function readLink(parameters: URLSearchParams): Outcome<Level, LinkProblem> {
  const choices = Object.keys(CHOICES) as Choice[];
  for (const name of choices) {
    const known: readonly string[] = CHOICES[name];
    const names = wordsIn(parameters, name);
    const typed = names.find((word) => !known.includes(word));
    if (typed !== undefined) return refuse({ kind: 'unknown', name, typed, known });
    if (name !== 'mix' && names.length > 1) return refuse({ kind: 'clash', names });
  }
  const mix = mixIn(parameters);
  const clash = clashIn(mix);
  if (clash) return refuse({ kind: 'clash', names: clash });

  const bot = BOTS.find((known) => wordsIn(parameters, 'bot').includes(known));
  const opponent = bot ?? (wordsIn(parameters, 'players').includes('2') ? 'friend' : undefined);
  const unsuited = opponent && mix.find((part) => !suitsDuel(part));
  if (unsuited) return refuse({ kind: 'notInDuel', part: unsuited });

  const speed = SPEEDS.find((known) => wordsIn(parameters, 'speed').includes(known)) ?? 'classic';
  const levelOn = (sides: Sides): Level => ({ ...levelOf(mix, sides, speed), ...(opponent && { opponent }) });
  const size = SIZE_NAMES.find((known) => wordsIn(parameters, 'size').includes(known));
  const side = ['width', 'height'].find((name) => parameters.has(name));
  if (size && side) return refuse({ kind: 'clash', names: ['size', side] });
  if (!side && choices.some((name) => parameters.has(name))) return accept(levelOn(SIZES[size ?? 'medium']));

  const sides = readSides(parameters);
  if (!sides.ok) return sides;
  const level = levelOn(sides.value);
  if (sizeOf(level)) return accept({ ...level, isUpright: true });
  return MAZES.some((maze) => mix.includes(maze)) ? refuse({ kind: 'mazeSize' }) : accept(level);
}
