import $ from 'jquery';
import { BYTE_LIMITS } from '../../../core/limits.ts';
import { isOver } from '../../../core/rules.ts';
import { button, filePicker, menuItem, section } from '../../../ui/controls.ts';
import { copyText } from '../../../ui/copy.ts';
import { el } from '../../../ui/dom.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { COPY, DOWNLOAD, UPLOAD } from '../../../ui/icons.ts';
import { watchPasteAndDrop } from '../../../ui/paste-and-drop.ts';
import { saveFiles } from '../../../ui/save-files.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { clearMessages, showAlert } from '../../../ui/toast.ts';
import { writeMbf, writeText } from '../board-file.ts';
import { describeProblem, readGivenBoard } from '../readers.ts';
import type { State } from '../rules/play.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';

function openBoard(input: Uint8Array | string, launcher: Launcher<Setup>): void {
  const deal = readGivenBoard(input);
  if (deal.ok) {
    clearMessages();
    void launcher.start(() => deal.value);
  } else showAlert(deal.problem);
}

async function openFile(file: File, launcher: Launcher<Setup>): Promise<void> {
  if (file.size > BYTE_LIMITS.text) return showAlert(describeProblem({ kind: 'too-long', most: BYTE_LIMITS.text }));
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) showAlert(t.unopened(t.unreadable));
  else if (!launcher.signal.aborted) openBoard(new Uint8Array(content), launcher);
}

/** Takes a board that is picked, pasted or dropped anywhere on the screen. */
export function attachImport(launcher: Launcher<Setup>): JQuery {
  const file = (picked: File): void => void openFile(picked, launcher);
  watchPasteAndDrop(launcher.signal, { file, text: (text) => openBoard(text, launcher) });
  return filePicker('board', file);
}

/** A phone can paste only into a field. */
export function importItem(launcher: Launcher<Setup>): JQuery {
  const open = (): void => {
    const field = el('textarea.field', { rows: 5, spellcheck: 'false', placeholder: '..*.\n....\n*...' });
    openSheet({ title: t.files.import, signal: launcher.signal }, () => [
      button(t.files.choose, () => $('[data-import=board]').trigger('click'), UPLOAD),
      el('label.mines-entry', t.files.paste, field),
      button(t.start, () => openBoard(String(field.val()), launcher)).addClass('primary'),
    ]);
  };
  return menuItem(t.files.import, open, UPLOAD);
}

export function exportItem({ runner, signal }: PlayContext<Setup, State>): JQuery {
  const { board, setup } = runner.state;
  const name = `mines-${board.width}x${board.height}-${setup.mineCount}`;
  const open = (): void => {
    openSheet({ title: t.files.export, signal }, ({ close }) => {
      const way = (label: string, path: string, handOver: () => void): JQuery =>
        menuItem(
          label,
          () => {
            runner.noteHelp();
            close();
            handOver();
          },
          path,
        );
      const save = (ending: string, content: BlobPart, type: string): void =>
        void saveFiles([new File([content], `${name}.${ending}`, { type })], signal);
      return [
        !isOver(runner.phase) && el('p', t.files.spoils),
        section(
          undefined,
          way(t.files.mbf, DOWNLOAD, () => save('mbf', writeMbf(board), 'application/octet-stream')),
          way(t.files.text, DOWNLOAD, () => save('txt', writeText(board), 'text/plain')),
          way(t.files.copy, COPY, () => void copyText(writeText(board), signal)),
        ),
      ];
    });
  };
  return menuItem(t.files.export, open, DOWNLOAD);
}
