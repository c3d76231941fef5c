import type { Runner } from '../../../core/runner.ts';
import { button, menuItem } from '../../../ui/controls/buttons.ts';
import { COPY, UPLOAD } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { copyText } from '../../../ui/sheets/copy.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { writeMoves, writePosition } from '../formats/notation.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup } from '../rules/setup.ts';
import type { BestSolution } from './best-solution.ts';
import type { Coach } from './coach.ts';
import { openText } from './imports.ts';

/** A phone can paste only into a field. */
export function pasteItem(launcher: Launcher<Setup>): JQuery {
  const title = t.tools.pastePosition;
  const open = (): void => {
    const field = el('textarea.field', { rows: 4, 'aria-label': title, placeholder: '1 2 3/4 5 6/0 7 8' });
    openSheet({ title, signal: launcher.signal }, () => [
      el('p', t.tools.pasteHelp),
      field,
      button(t.levels.start, () => openText(String(field.val()), launcher)).addClass('primary'),
    ]);
  };
  return menuItem(title, open, UPLOAD);
}

/** Once the board is won, they copy its start and the best known way from there. */
export function copyItems(runner: Runner<Setup, State>, coach: Coach, best: BestSolution): JQuery[] {
  const copy = (text: string): void => void copyText(text, runner.signal);
  const copyMoves = (moves: string): void => copy(writeMoves(moves));
  const isWon = (): boolean => runner.phase === 'won';
  const copySolution = (): void => (isWon() ? copyMoves(best.moves) : coach.tellSolution(copyMoves));
  return [
    menuItem(t.tools.copyPosition, () => copy(writePosition(isWon() ? boardOf(runner.run.setup) : runner.state)), COPY),
    ...(coach.keepsToMethod ? [] : [menuItem(t.tools.copySolution, copySolution, COPY)]),
  ];
}
