import $ from 'jquery';
import { loadMessages } from '../../platform/messages.ts';
import { type StorageTrouble, storageTrouble } from '../../platform/storage/trouble.ts';
import { t } from '../../ui/locales/index.ts';
import { showAlert } from '../../ui/sheets/toast.ts';

/** A full disk fails every move's write, and is told once for each screen. */
const told = new Set<StorageTrouble>();

export const forgetTroubles = (): void => told.clear();

/** For a redraw that the player did not ask for, which would take the alerts away unread. */
export function keepingTroubles(redraw: () => void): void {
  const troubles = [...told];
  redraw();
  for (const trouble of troubles) storageTrouble.emit(trouble);
}

export function reportTroubles(): void {
  storageTrouble.listen(async (trouble) => {
    if (told.has(trouble) || (trouble === 'noDatabase' && told.has('blocked'))) return;
    told.add(trouble);
    // The trouble may be with the language setting itself, which is being read just now.
    await Promise.resolve().then(() => loadMessages());
    showAlert(t.home.storage[trouble]);
  });
  $(window).on('unhandledrejection', async ({ originalEvent }) => {
    const { reason } = originalEvent as PromiseRejectionEvent;
    await loadMessages();
    showAlert(t.home.failed({ cause: reason?.message ?? String(reason) }));
  });
}
