import { MODES, SPEEDS } from '../rules/setup.ts';
import { t } from '../texts/index.ts';

export function levelName(level: string): string {
  const [, modeKey, width, height, speedKey] = /^(\w+)-(\d+)x(\d+)-(\w+)$/.exec(level) ?? [];
  const mode = MODES.find((known) => known === modeKey);
  const speed = SPEEDS.find((known) => known === speedKey);
  return mode && speed ? `${t.modes[mode]} · ${width}×${height} · ${t.speeds[speed]}` : level;
}
