import { formatNumber, formatSize } from '../../../platform/format.ts';
import { sentences } from '../../../platform/lists.ts';
import { t } from '../locales/index.ts';
import { mixOf, nameOf, PARTS, type Part } from '../rules/mixes.ts';
import { BOTS, RACE_GOAL, SPEEDS } from '../rules/setup.ts';

const BRIEF_RULES = 2;

const goalIn = (part: string): number => (part === 'race' ? RACE_GOAL : Number(/^eat(\d+)$/.exec(part)?.[1] ?? 0));

/** Undefined for a name that no level's key has. */
function partName(name: string): string | undefined {
  const part = PARTS.find((known) => known === name);
  const goal = goalIn(name);
  const bot = BOTS.find((known) => `vs${known}` === name);
  const rounds = /^to(\d)$/.exec(name)?.[1];
  if (name === 'vsfriend') return t.level.duel;
  if (bot) return `${t.level.duel} · ${t.level.bots[bot]}`;
  if (rounds) return t.level.firstTo({ rounds });
  if (part) return t.level.parts[part];
  if (goal) return t.level.raceTo({ goal: formatNumber(goal) });
  return /^map\w+$/.test(name) ? t.level.ownMap : undefined;
}

export function mixName(parts: readonly string[]): string | undefined {
  const name = nameOf(parts);
  const names = parts.map(partName);
  if (name) return { ...t.level.parts, ...t.level.mixes }[name];
  return names.includes(undefined) ? undefined : names.join(' + ');
}

export function levelName(level: string): string {
  const [, mix = '', width, height, speedKey] = /^([\w+]+)-(\d+)x(\d+)-(\w+)$/.exec(level) ?? [];
  const name = mixName(mix === 'classic' ? [] : mix.split('+'));
  const speed = SPEEDS.find((known) => known === speedKey);
  return name && speed ? `${name} · ${formatSize(width, height)} · ${t.level.speeds[speed]}` : level;
}

/** Empty where there is no race. */
export function goalRule(parts: readonly string[]): string[] {
  const goal = parts.map(goalIn).find(Boolean);
  return goal ? [t.level.goalRule({ goal, isBeetle: parts.includes('moving') })] : [];
}

/** A line for each part of a mix. The last ones change the game the most. */
export function rulesOf(parts: readonly string[]): string[] {
  const rules: Partial<Record<Part, string>> = t.level.rules;
  const others = mixOf(parts).filter((part) => part !== 'race');
  return [...others.map((part) => rules[part] ?? t.level.mazeRule), ...goalRule(parts)];
}

/** As many of them as a glance takes in. */
export const briefRules = (parts: readonly string[]): string => sentences(...rulesOf(parts).slice(-BRIEF_RULES));
