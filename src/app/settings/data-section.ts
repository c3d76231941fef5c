import { loadTexts } from '../../platform/language.ts';
import { rereadSettings } from '../../platform/storage/settings.ts';
import { eraseEverything } from '../../platform/storage/transaction.ts';
import { withBusySign } from '../../ui/busy-sign.ts';
import { filePicker, menuItem, section } from '../../ui/controls.ts';
import { el } from '../../ui/dom.ts';
import { renameRoute } from '../../ui/history.ts';
import { BIN, DOWNLOAD, UPLOAD } from '../../ui/icons.ts';
import { ask } from '../../ui/sheet.ts';
import { showAlert, showNote } from '../../ui/toast.ts';
import { asideValues, saveBackup } from '../backup/export.ts';
import { importBackup } from '../backup/import.ts';
import { saveResultsCsv } from '../backup/results-csv.ts';
import { loadAllRules } from '../games.ts';
import { showRoute } from '../router.ts';
import { t } from '../texts/index.ts';

async function restore(file: File, signal: AbortSignal): Promise<void> {
  const merged = await importBackup(file, await loadAllRules());
  if (!merged.ok) return showAlert(t.backup.refused(file.name.slice(0, 80), merged.problem));
  rereadSettings();
  await (signal.aborted ? loadTexts() : showRoute());
  showNote(merged.value.isChanged ? t.backup.restored(merged.value.newResults) : t.backup.nothingNew);
}

async function erase(signal: AbortSignal): Promise<void> {
  if (!(await ask({ title: t.settings.eraseTitle, text: t.settings.eraseText, yes: t.settings.erase }, signal))) return;
  try {
    await eraseEverything();
  } catch {
    return showAlert(t.settings.eraseFailed);
  }
  // A fresh page holds nothing in memory either.
  renameRoute('#/');
  location.reload();
}

export function dataSection(signal: AbortSignal): JQuery {
  const patiently = (work: Promise<void>): Promise<void> => withBusySign(work, rows, signal);
  const picker = filePicker('backup', (file) => patiently(restore(file, signal)));
  const note = el('p.note', t.settings.dataNote);
  void asideValues().then(
    ({ length }) => length > 0 && note.text(`${t.settings.dataNote} ${t.settings.keptAside(length)}`),
  );
  const rows = section(
    t.settings.data,
    menuItem(t.settings.exportBackup, () => patiently(saveBackup()), DOWNLOAD).attr('data-action', 'export'),
    menuItem(t.settings.importBackup, () => picker.trigger('click'), UPLOAD),
    menuItem(t.settings.exportCsv, saveResultsCsv, DOWNLOAD),
    menuItem(t.settings.erase, () => erase(signal), BIN),
  );
  return rows.append(note, picker);
}
