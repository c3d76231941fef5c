import { isOver } from '../../../../core/rules.ts';
import { menuItem } from '../../../../ui/controls/buttons.ts';
import { section } from '../../../../ui/controls/rows.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { PlayContext } from '../../../../ui/game/play.ts';
import { navigate } from '../../../../ui/navigation/history.ts';
import { openSheet } from '../../../../ui/sheets/sheet.ts';
import { queryOfView, viewOfState } from '../../formats/view.ts';
import { t as mines } from '../../locales/index.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { PICTURE } from '../../view/analysis/icons.ts';
import { t } from '../../view/analysis/locales/index.ts';
import { LENS } from '../../view/icons.ts';

export const analyseState = (state: State): void => navigate(`#/analysis?${queryOfView(viewOfState(state))}`);

/** It asks first where the game has a position, so that nobody takes help who came with a screenshot. */
export function offerAnalysis({ runner, signal }: PlayContext<Setup, State>): void {
  const openBoard = (): void => navigate('#/analysis');
  if (signal.aborted) return;
  if (runner.state.opened === 0 || runner.phase === 'won') return void openBoard();
  const analyseGame = (): void => {
    runner.noteHelp();
    analyseState(runner.state);
  };
  openSheet({ title: mines.analysis.title, signal }, () => [
    section(
      undefined,
      menuItem(mines.analysis.ofThis, analyseGame, LENS).attr('data-item', 'this-position'),
      menuItem(t.fromGame.another, openBoard, PICTURE).attr('data-item', 'another'),
    ),
    !isOver(runner.phase) && el('p.note', t.fromGame.isHelp),
  ]);
}
