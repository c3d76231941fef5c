import { canShareFile, download, shareFile } from '../../platform/hand-over.ts';
import { isAppleMobile, isInstalled } from '../../platform/install.ts';
import { menuItem } from '../controls/buttons.ts';
import { CHECK, DOWNLOAD, icon } from '../controls/icons.ts';
import { section } from '../controls/rows.ts';
import { el } from '../dom/elements.ts';
import { t } from '../locales/index.ts';
import { openSheet } from './sheet.ts';
import { showAlert } from './toast.ts';

/** False where the player closes the share sheet. Rejects where that does not open. */
async function handOver(file: File): Promise<boolean> {
  // In an app on an iPhone's home screen, a download saves nothing or opens a view with no way back.
  if (isAppleMobile() && isInstalled() && canShareFile(file)) return shareFile(file);
  download(file);
  return true;
}

function offerFiles(files: readonly File[], signal: AbortSignal): void {
  const unsaved = new Set(files);
  openSheet({ title: t.handOver.saveTitle, signal }, ({ close }) => {
    const save = async (file: File, row: JQuery): Promise<void> => {
      try {
        if (!(await handOver(file))) return;
      } catch (error) {
        return showAlert(t.handOver.notSaved({ cause: (error as Error).message }));
      }
      row.children('.icon').replaceWith(icon(CHECK));
      if (unsaved.delete(file)) row.append(el('span.unseen', `, ${t.handOver.saved}`));
      if (files.length === 1) close();
    };
    const rows = files.map((file) => {
      const row: JQuery = menuItem(file.name, () => void save(file, row), DOWNLOAD);
      return row;
    });
    return [el('p', files.length === 1 ? t.handOver.saveOne : t.handOver.saveEach), section(undefined, ...rows)];
  });
}

/**
 * The one way for files to leave the app. A tap is good for one file and a few seconds only, so several files, or
 * one that took too long to make, are offered in a sheet, for a tap each.
 */
export async function saveFiles(files: readonly File[], signal: AbortSignal): Promise<void> {
  if (files.length > 1) return offerFiles(files, signal);
  await handOver(files[0]).catch(() => offerFiles(files, signal));
}
