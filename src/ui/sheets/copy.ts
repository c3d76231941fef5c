import { offerShare, writeClipboard } from '../../platform/hand-over.ts';
import { el } from '../dom/elements.ts';
import { t } from '../locales/index.ts';
import { openSheet } from './sheet.ts';
import { showNote } from './toast.ts';

/** Copies text, or shows it to be copied by hand where the browser has no clipboard to offer. */
export async function copyText(text: string, signal: AbortSignal): Promise<void> {
  if (await writeClipboard(text)) return showNote(t.handOver.copied);
  const field = el('textarea.field', { readonly: '', rows: 5, 'aria-label': t.handOver.copyByHand }).val(text);
  openSheet({ title: t.handOver.copyByHand, signal }, () => [field]);
  field.trigger('focus').trigger('select');
}

/** Through the device's share sheet, or else the clipboard. */
export async function shareLink(text: string, link: string, signal: AbortSignal): Promise<void> {
  if (!(await offerShare(text, link))) await copyText(`${text}\n${link}`, signal);
}
