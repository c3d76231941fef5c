import { childController } from '../../../core/signal.ts';
import { button, menuItem } from '../../../ui/controls/buttons.ts';
import { UPLOAD } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { filePicker } from '../../../ui/input/file-picker.ts';
import { watchPasteAndDrop } from '../../../ui/input/paste-and-drop.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { clearMessages, showAlert } from '../../../ui/sheets/toast.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import { pastedDeal } from './deals.ts';
import { importPhoto } from './photos/photo.ts';

function openPosition(text: string, launcher: Launcher<Setup>): void {
  const deal = pastedDeal(text);
  clearMessages();
  if (deal.ok) void launcher.start(() => deal.value);
  else showAlert(deal.problem);
}

/** Takes a photo or a position that is picked, pasted or dropped anywhere on the screen. */
export function attachImports(launcher: Launcher<Setup>): JQuery {
  let cropping: AbortController | undefined;
  const file = (picked: File): void => {
    cropping?.abort();
    cropping = childController(launcher.signal);
    void importPhoto(picked, cropping.signal);
  };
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
