import { isSameLevel, LEVELS } from '../rules/levels.ts';
import { t } from '../texts/index.ts';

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
