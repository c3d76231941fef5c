import { barButton, button } from '../../../ui/controls.ts';
import { el, listen } from '../../../ui/dom.ts';
import { PAUSE } from '../../../ui/icons.ts';
import { duration } from '../../../ui/motion.ts';
import { openGallery } from '../pictures/gallery.ts';
import { t } from '../texts/index.ts';
import type { Board } from './board.ts';
import { PICTURE } from './icons.ts';

/** The small picture, which covers the board for as long as a finger or a key holds it. */
function peekButton({ whole, element }: Board, signal: AbortSignal): JQuery {
  const peek = el('button.tray.slide-peek', { type: 'button', title: t.peek, 'aria-label': t.peek }, el('i'));
  listen<KeyboardEvent>(
    peek,
    'pointerdown pointerup pointerleave pointercancel keydown keyup blur',
    signal,
    (event) => {
      const isOtherKey = event.key !== undefined && event.key !== ' ' && event.key !== 'Enter';
      if (isOtherKey || event.repeat || element.hasClass('solved')) return;
      whole.stop().animate({ opacity: Number(event.type.endsWith('down')) }, duration('quick'));
    },
  );
  return peek;
}

/** What lies beside the board, or under it. */
export const sidePanel = (board: Board, numbers: JQuery, stop: () => void, signal: AbortSignal): JQuery =>
  el(
    '.slide-side',
    barButton(t.picture, () => openGallery(signal), PICTURE),
    peekButton(board, signal),
    numbers,
    button(t.stop, stop, PAUSE).addClass('primary slide-stop'),
  );
