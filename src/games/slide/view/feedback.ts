import type { Change } from '../../../core/change.ts';
import { playSound } from '../../../platform/audio.ts';
import { tileMovedBy, type Way } from '../rules/geometry.ts';
import { movesBetween, type State } from '../rules/rules.ts';
import { t } from '../texts/index.ts';

/** Only the knock: the controllers say `describePush`, as they know whether the push was the player's. */
export const giveFeedback = (): void => playSound({ pitch: 340, to: 170, length: 0.06, wave: 'triangle' });

export function describePush({ previous, state }: Change<State>): string {
  const push = movesBetween(previous, state);
  const { width } = state;
  const gap = state.tiles.indexOf(0);
  const way = t.ways[push[0] as Way];
  const moved = push.length > 1 ? t.pushed(push.length, way) : t.slid(tileMovedBy(previous, push), way);
  return `${moved} ${t.gapAt(Math.floor(gap / width) + 1, (gap % width) + 1)}`;
}
