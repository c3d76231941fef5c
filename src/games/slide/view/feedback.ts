import type { Change } from '../../../core/change.ts';
import { playSound } from '../../../platform/audio.ts';
import { sentences } from '../../../platform/lists.ts';
import { t } from '../locales/index.ts';
import { tileMovedBy } from '../rules/geometry.ts';
import { movesBetween, type State } from '../rules/rules.ts';

/** Only the knock: the controllers say `describePush`, as they know whether the push was the player's. */
export const giveFeedback = (): void => playSound({ pitch: 340, to: 170, length: 0.06, wave: 'triangle' });

export function describePush({ previous, state }: Change<State>): string {
  const push = movesBetween(previous, state);
  const { width } = state;
  const gap = state.tiles.indexOf(0);
  const way = push[0];
  const moved =
    push.length > 1
      ? t.board.pushed({ count: push.length, way })
      : t.board.slid({ tile: tileMovedBy(previous, push), way });
  return sentences(moved, t.board.gapAt({ row: Math.floor(gap / width) + 1, column: (gap % width) + 1 }));
}
