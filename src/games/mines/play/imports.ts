import { withTexts } from '../../../platform/texts.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { Claim } from '../../../ui/game/game.ts';
import { filePicker } from '../../../ui/input/file-picker.ts';
import { watchPasteAndDrop } from '../../../ui/input/paste-and-drop.ts';
import type { Setup } from '../rules/setup.ts';

const loadReader = () => withTexts(import('./open-board.ts'));

/** Takes a board or a replay that is picked, pasted or dropped anywhere on the screen. */
export function attachImport(launcher: Launcher<Setup>): JQuery {
  const open = async (brought: File | string): Promise<void> => (await loadReader()).openBrought(brought, launcher);
  watchPasteAndDrop(launcher.signal, open);
  return filePicker('board', open);
}

export const claim = async (brought: File | string, signal: AbortSignal): Promise<Claim> =>
  (await loadReader()).claim(brought, signal);
