import $ from 'jquery';
import { listen } from '../dom/lifetimes.ts';

/** Takes a file or a text that is pasted or dropped anywhere on the screen. Text for a field is left to the field. */
export function watchPasteAndDrop(
  signal: AbortSignal,
  take: { file(file: File): void; text(text: string): void },
): void {
  listen<ClipboardEvent & DragEvent>(document, 'paste drop', signal, (event) => {
    const carried = event.clipboardData ?? event.dataTransfer;
    const file = carried?.files?.[0];
    const text = !$(event.target as Element).is('input, textarea') && carried?.getData('text/plain');
    if (file || text) event.preventDefault();
    if (file) take.file(file);
    else if (text) take.text(text);
  });
  listen(document, 'dragover', signal, (event) => event.preventDefault());
}
