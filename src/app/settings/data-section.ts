import { loadTexts } from '../../platform/language.ts';
import { rereadSettings } from '../../platform/storage/settings.ts';
import { eraseEverything } from '../../platform/storage/transaction.ts';
import { withBusySign } from '../../ui/busy-sign.ts';
import { menuItem, section } from '../../ui/controls.ts';
import { el } from '../../ui/dom.ts';
import { renameRoute } from '../../ui/history.ts';
import { BIN, DOWNLOAD, UPLOAD } from '../../ui/icons.ts';
import { ask } from '../../ui/sheet.ts';
import { showAlert, showNote } from '../../ui/toast.ts';
import { listAside, saveBackup } from '../backup/export.ts';
import { importBackup, type Merged } from '../backup/import.ts';
import { saveResultsCsv } from '../backup/results-csv.ts';
import { loadAllRules } from '../games.ts';
import { showRoute } from '../router.ts';
import { t } from '../texts/index.ts';

/** More would not fit on a phone's screen. */
const MOST_REFUSALS_NAMED = 3;

/** Each file is a backup of its own, so one that is refused costs no other. */
async function restore(files: readonly File[], signal: AbortSignal): Promise<void> {
  const games = await loadAllRules();
  const merges: Merged[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    const merged = await importBackup(file, games);
    const refusal = files.length === 1 ? t.backup.refused : t.backup.refusedAmongOthers;
    if (merged.ok) merges.push(merged.value);
    else refusals.push(refusal(file.name.slice(0, 80), merged.problem));
  }
  if (merges.length > 0) {
    rereadSettings();
    await (signal.aborted ? loadTexts() : showRoute());
    const newResults = merges.reduce((sum, merge) => sum + merge.newResults, 0);
    const restored = newResults > 0 ? t.backup.restored(newResults) : t.backup.restoredWithoutResults;
    showNote(merges.some(({ isChanged }) => isChanged) ? restored : t.backup.nothingNew);
  }
  const unnamed = refusals.splice(MOST_REFUSALS_NAMED).length;
  if (unnamed > 0) refusals.push(t.backup.moreRefused(unnamed));
  if (refusals.length > 0) showAlert(refusals.join(' '));
}

function backupPicker(onFiles: (files: File[]) => void): JQuery {
  const input = el('input', { type: 'file', 'data-import': 'backup', multiple: '', hidden: '' }).on('change', () => {
    const files = [...input.prop('files')];
    // Otherwise picking the same file again would not count as a change.
    input.val('');
    if (files.length > 0) onFiles(files);
  });
  return input;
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
  const picker = backupPicker((files) => patiently(restore(files, signal)));
  const note = el('p.note', t.settings.dataNote);
  void listAside().then(
    ({ items: { length } }) => length > 0 && note.text(`${t.settings.dataNote} ${t.settings.keptAside(length)}`),
  );
  const rows = section(
    t.settings.data,
    menuItem(t.settings.exportBackup, () => patiently(saveBackup(signal)), DOWNLOAD).attr('data-action', 'export'),
    menuItem(t.settings.importBackup, () => picker.trigger('click'), UPLOAD),
    menuItem(t.settings.exportCsv, () => patiently(saveResultsCsv(signal)), DOWNLOAD),
    menuItem(t.settings.erase, () => erase(signal), BIN),
  );
  return rows.append(note, picker);
}
