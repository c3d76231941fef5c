import { Random } from '../../core/random.ts';
import { type Setup, surpriseRange } from './rules/setup.ts';
import { chosenDealing, type Level } from './settings.ts';
import { t } from './texts/index.ts';

export const LEVELS = [
  { name: 'beginner', width: 9, height: 9, mineCount: 10 },
  { name: 'quick', width: 14, height: 8, mineCount: 14 },
  { name: 'intermediate', width: 16, height: 16, mineCount: 40 },
  { name: 'expert', width: 30, height: 16, mineCount: 99 },
] as const;

export const isSameLevel = (one: Level, other: Level): boolean =>
  one.width === other.width && one.height === other.height && one.mineCount === other.mineCount;

/** A board to be dealt at the first dig, in the way that the player chose. */
export function freshSetup({ width, height, mineCount }: Level, seed: number): Setup {
  const setup = { width, height, dealing: chosenDealing() };
  if (mineCount !== undefined) return { ...setup, mineCount };
  const [least, most] = surpriseRange(setup) as number[];
  return { ...setup, mineCount: new Random(seed).between(least, most), surprise: true };
}

export function levelName(key: string): string {
  const [, width, height, mines, dealing] = /^(\d+)x(\d+)\/(\d+|\?)\/(\w+)$/.exec(key) ?? [];
  if (!width) return key;
  const level = { width: Number(width), height: Number(height), mineCount: Number(mines) };
  const name = mines === '?' ? 'surprise' : LEVELS.find((known) => isSameLevel(known, level))?.name;
  const size = `${width}×${height}`;
  const parts = name ? [`${t.levels[name]} ${size}`] : [size, t.mines(level.mineCount)];
  if (Object.hasOwn(t.dealings, dealing)) parts.push(t.dealings[dealing as keyof typeof t.dealings]);
  return parts.join(' · ');
}
