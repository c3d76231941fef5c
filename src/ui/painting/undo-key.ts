import { iconButton } from '../controls/buttons.ts';
import { UNDO } from '../controls/icons.ts';
import { listen } from '../dom/lifetimes.ts';
import { letterOf, listenToKeys } from '../input/keys.ts';
import { t } from '../locales/index.ts';
import { openModals } from '../sheets/modals.ts';

/** U and Ctrl+Z do the same. */
export function undoKey(undo: () => void, boardArea: JQuery, signal: AbortSignal): JQuery {
  listenToKeys(signal, (event) => letterOf(event) === 'u' && undo());
  listen<KeyboardEvent>(document, 'keydown', signal, (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === 'z';
    if (!isUndo || openModals().length > 0) return;
    event.preventDefault();
    undo();
  });
  const key = iconButton(t.game.undo, press, UNDO).attr('data-action', 'undo');
  function press(): void {
    const hadFocus = key.is(':focus');
    undo();
    // With nothing left to undo it is disabled, and would drop the focus.
    if (hadFocus && key.is(':disabled')) boardArea.find('[data-cell][tabindex=0]').trigger('focus');
  }
  return key;
}
