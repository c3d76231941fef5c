import $ from 'jquery';
import { childController } from '../../core/signal.ts';
import { eachFrame } from '../dom/lifetimes.ts';
import { openModals } from './modals.ts';
import { screenCovered } from './sheet.ts';
import { showNote } from './toast.ts';

const GAP = 8;

/**
 * Moves the note to the edge of the screen, or else below its subject. It watches for as long as the note is up, as the board
 * takes its size and place after it is drawn.
 */
function keepClear(note: HTMLElement, subject: string, signal: AbortSignal): void {
  const watching = childController(signal);
  eachFrame(watching.signal, () => {
    const box = document.querySelector(subject)?.getBoundingClientRect();
    if (!note.isConnected || !box) return watching.abort();
    const { left, right, top, bottom, height } = note.getBoundingClientRect();
    if (left >= box.right || right <= box.left || top >= box.bottom || bottom <= box.top) return;
    if (!$(note).hasClass('raised')) $(note).addClass('raised');
    else if (box.bottom + GAP + height < innerHeight) $(note).css('margin-top', `+=${box.bottom - top + GAP}px`);
  });
}

/**
 * Advice about the board. While a sheet covers that, it waits, and it leaves with the board. Where there is room, it keeps
 * clear of what the selector `subject` finds.
 */
export function showTip(text: string, signal: AbortSignal, subject?: string): void {
  const show = (): void => {
    showNote(text, signal);
    if (subject) keepClear($('.toast').last()[0], subject, signal);
  };
  if (openModals().length === 0) return void show();
  const waiting = childController(signal);
  screenCovered.listen((isCovered) => {
    if (isCovered) return;
    waiting.abort();
    show();
  }, waiting.signal);
}
