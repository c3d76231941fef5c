import { sentences } from '../../platform/lists.ts';
import { loadMessages } from '../../platform/messages.ts';
import { stageOf } from '../../platform/slices.ts';
import { rereadSettings } from '../../platform/storage/settings.ts';
import { eraseEverything } from '../../platform/storage/transaction.ts';
import { progressOn, withBusySign } from '../../ui/controls/busy-sign.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { BIN, DOWNLOAD, UPLOAD } from '../../ui/controls/icons.ts';
import { section } from '../../ui/controls/rows.ts';
import { el } from '../../ui/dom/elements.ts';
import { filePicker } from '../../ui/input/file-picker.ts';
import { watchPasteAndDrop } from '../../ui/input/paste-and-drop.ts';
import { t } from '../../ui/locales/index.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { ask } from '../../ui/sheets/sheet.ts';
import { showAlert, showNote } from '../../ui/sheets/toast.ts';
import { listAside, saveBackup } from '../backup/export.ts';
import { importBackup, type Merged } from '../backup/import.ts';
import { saveResultsCsv } from '../backup/results-csv.ts';
import { loadAllRules } from '../games.ts';
import { t as pages } from '../locales/index.ts';
import { openAnywhere } from '../open/find-game.ts';
import { asFile, recognise } from '../open/recognise.ts';
import type { Route } from '../routing/route.ts';

/** More would not fit on a phone's screen. */
const MOST_REFUSALS_NAMED = 3;

/** Each file is a backup of its own, so one that is refused costs no other. */
async function restore(files: readonly File[], { signal, redraw }: Route): Promise<void> {
  const games = await loadAllRules();
  const merges: Merged[] = [];
  const refusals: string[] = [];
  for (const [index, file] of files.entries()) {
    const progress = stageOf(progressOn(signal), index / files.length, (index + 1) / files.length);
    const merged = await importBackup(file, games, progress);
    const refusal = files.length === 1 ? pages.backup.refused : pages.backup.refusedAmongOthers;
    if (merged.ok) merges.push(merged.value);
    else refusals.push(refusal({ file: file.name.slice(0, 80), cause: merged.problem }));
  }
  if (merges.length > 0) {
    rereadSettings();
    await (signal.aborted ? loadMessages() : redraw());
    const newResults = merges.reduce((sum, merge) => sum + merge.newResults, 0);
    const restored =
      newResults > 0 ? pages.backup.restored({ results: newResults }) : pages.backup.restoredWithoutResults;
    showNote(merges.some(({ isChanged }) => isChanged) ? restored : pages.backup.nothingNew);
  }
  const unnamed = refusals.splice(MOST_REFUSALS_NAMED).length;
  if (unnamed > 0) refusals.push(pages.backup.moreRefused({ files: unnamed }));
  if (refusals.length > 0) showAlert(sentences(...refusals));
}

async function erase(signal: AbortSignal): Promise<void> {
  if (
    !(await ask(
      { title: pages.settings.eraseTitle, text: pages.settings.eraseText, yes: pages.settings.erase },
      signal,
    ))
  )
    return;
  try {
    await eraseEverything();
  } catch {
    return showAlert(pages.settings.eraseFailed);
  }
  // A fresh page holds nothing in memory either.
  renameRoute('#/');
  location.reload();
}

export function dataSection(route: Route): JQuery {
  const { signal } = route;
  const patiently = (work: Promise<void>): Promise<void> => withBusySign(work, rows, signal, t.working);
  const picker = filePicker('backup', (...files) => patiently(restore(files, route))).prop('multiple', true);
  watchPasteAndDrop(signal, async (...inputs) => {
    const isBackup = (await recognise(inputs[0]))?.kind === 'backup';
    await (isBackup ? patiently(restore(inputs.map(asFile), route)) : openAnywhere(inputs, signal));
  });
  const note = el('p.note', pages.settings.dataNote);
  void listAside().then(
    ({ items: { length } }) =>
      length > 0 && note.text(sentences(pages.settings.dataNote, pages.settings.keptAside({ count: length }))),
  );
  const rows = section(
    pages.settings.data,
    menuItem(pages.backup.save, () => patiently(saveBackup(signal)), DOWNLOAD).attr('data-action', 'export'),
    menuItem(pages.settings.importBackup, () => picker.trigger('click'), UPLOAD),
    menuItem(pages.settings.exportCsv, () => patiently(saveResultsCsv(signal)), DOWNLOAD),
    menuItem(pages.settings.erase, () => erase(signal), BIN).attr('data-item', 'erase'),
  );
  return rows.append(note, picker);
}
