import { el } from '../dom/elements.ts';

/** A hidden file input with the stable name `data-import`; `.trigger('click')` opens the picker. */
export function filePicker(kind: string, onFiles: (...files: File[]) => void, accept?: string): JQuery {
  const input = el('input', { type: 'file', 'data-import': kind, accept, hidden: '' }).on('change', () => {
    const files = [...input.prop('files')];
    // Otherwise picking the same file again would not count as a change.
    input.val('');
    if (files.length > 0) onFiles(...files);
  });
  return input;
}
