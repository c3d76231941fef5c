import { button, filePicker, menuItem } from '../../../ui/controls.ts';
import { el } from '../../../ui/dom.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { UPLOAD } from '../../../ui/icons.ts';
import { watchPasteAndDrop } from '../../../ui/paste-and-drop.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { clearMessages, showAlert } from '../../../ui/toast.ts';
import { readGivenPosition } from '../deals.ts';
import { importPhoto } from '../pictures/photo.ts';
import type { Setup } from '../rules.ts';
import { t } from '../texts/index.ts';

function openPosition(text: string, launcher: Launcher<Setup>): void {
  const deal = readGivenPosition(text);
  clearMessages();
  if (deal.ok) void launcher.start(() => deal.value);
  else showAlert(deal.problem);
}

/** Takes a photo or a position that is picked, pasted or dropped anywhere on the screen. */
export function attachImports(launcher: Launcher<Setup>): JQuery {
  const file = (picked: File): void => void importPhoto(picked, launcher.signal);
  watchPasteAndDrop(launcher.signal, { file, text: (text) => openPosition(text, launcher) });
  return filePicker('photo', file, 'image/*');
}

/** A phone can paste only into a field. */
export function pasteItem(launcher: Launcher<Setup>): JQuery {
  const title = t.pastePosition;
  const open = (): void => {
    const field = el('textarea.field', { rows: 4, 'aria-label': title, placeholder: '1 2 3/4 5 6/0 7 8' });
    openSheet({ title, signal: launcher.signal }, () => [
      el('p', t.pasteHelp),
      field,
      button(t.start, () => openPosition(String(field.val()), launcher)).addClass('primary'),
    ]);
  };
  return menuItem(title, open, UPLOAD);
}
