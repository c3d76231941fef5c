import { Random } from '../../../core/random.ts';
import type { Setup } from '../rules/setup.ts';

const DAILY_MODES = ['classic', 'wrap', 'walls', 'portals'] as const;

export function dailySetup(seed: number): Setup {
  const random = new Random(seed);
  const mode = DAILY_MODES[random.below(DAILY_MODES.length)];
  return { mode, width: 14, height: 20, speed: 'rising', seed: random.uint32() };
}
