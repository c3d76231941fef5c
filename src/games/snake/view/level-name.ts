import { formatNumber, formatSize } from '../../../platform/format.ts';
import { sentences } from '../../../platform/lists.ts';
import { relaxedSetting } from '../../../ui/look/relaxed.ts';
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
  return goal ? t.level.raceTo({ goal: formatNumber(goal) }) : undefined;
}

export function mixName(parts: readonly string[]): string | undefined {
  const name = nameOf(parts);
  const names = parts.map(partName);
  if (name) return { ...t.level.parts, ...t.level.mixes }[name];
  return names.includes(undefined) ? undefined : names.join(' + ');
}

export function levelName(level: string): string {
  // It is a level of its own, so its size and speed tell it from no other.
  if (/^map\w+[+-]/.test(level)) return t.level.ownMap;
  const [, mix = '', width, height, speedKey] = /^([\w+]+)-(\d+)x(\d+)-(\w+)$/.exec(level) ?? [];
  const name = mixName(mix === 'classic' ? [] : mix.split('+'));
  const speed = SPEEDS.find((known) => known === speedKey);
  return name && speed ? `${name} · ${formatSize(width, height)} · ${t.level.speeds[speed]}` : level;
}

/** Empty where there is no race. */
export function goalRule(parts: readonly string[]): string[] {
  const goal = parts.map(goalIn).find(Boolean);
  const rule = relaxedSetting.get() ? t.level.calmGoalRule : t.level.goalRule;
  return goal ? [rule({ goal, isBeetle: parts.includes('moving') })] : [];
}

/** A line for each part of a mix. The last ones change the game the most. */
export function rulesOf(parts: readonly string[]): string[] {
  const rules: Partial<Record<Part, string>> = t.level.rules;
  const goal = goalRule(parts);
  // A race's goal names the beetles itself.
  const others = mixOf(parts).filter((part) => part !== 'race' && (part !== 'moving' || goal.length === 0));
  return [...others.map((part) => rules[part] ?? t.level.mazeRule), ...goal];
}

/** As many of them as a glance takes in. */
export const briefRules = (parts: readonly string[]): string => sentences(...rulesOf(parts).slice(-BRIEF_RULES));
