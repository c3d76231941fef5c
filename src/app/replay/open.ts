import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { type OpenedRun, openingRun } from '../../core/replay.ts';
import { inSlices } from '../../platform/slices.ts';
import { readReplay } from '../../platform/storage/replays.ts';
import { progressOn } from '../../ui/controls/busy-sign.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { cardOf, loadGame } from '../games.ts';

export type KeptReplay = OpenedRun & { card: GameCard; game: Game };

/** A replay that this device keeps, with its game, or the sentence that says why it cannot be opened. */
export async function openReplay(id: string, signal?: AbortSignal): Promise<Outcome<KeptReplay, string>> {
  const stored = await readReplay(id).catch(() => 'unread' as const);
  if (stored === 'unread') return refuse(t.replay.unread);
  const card = stored && cardOf(stored.game);
  if (!stored || !card) return refuse(t.replay.missing);
  const game = await loadGame(card);
  const opened = await inSlices(openingRun(game.rules, stored), signal && progressOn(signal), signal);
  return opened.ok ? accept({ ...opened.value, card, game }) : refuse(t.replay.unreadable[opened.problem]);
}
