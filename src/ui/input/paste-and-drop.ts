import $ from 'jquery';
import { Emitter } from '../../core/signal.ts';
import { listen } from '../dom/lifetimes.ts';

/** Hands the screen a file or a text as though it had been pasted there. */
export const passedOn = new Emitter<File | string>();

/** Takes a file or a text that is pasted or dropped anywhere on the screen. Text for a field is left to the field. */
export function watchPasteAndDrop(signal: AbortSignal, take: (brought: File | string) => void): void {
  listen<ClipboardEvent & DragEvent>(document, 'paste drop', signal, (event) => {
    const carried = event.clipboardData ?? event.dataTransfer;
    const text = !$(event.target as Element).is('input, textarea') && carried?.getData('text/plain');
    const brought = carried?.files?.[0] ?? text;
    if (!brought) return;
    event.preventDefault();
    take(brought);
  });
  listen(document, 'dragover', signal, (event) => event.preventDefault());
  passedOn.listen(take, signal);
}
