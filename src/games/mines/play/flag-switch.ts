import { isOver } from '../../../core/rules.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { dropNotes } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import type { Size } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { Tray } from '../view/board/tray.ts';
import { PENNANT } from '../view/icons.ts';

/** A board that is about square, and too small to pan, leaves an upright screen room for another row of keys. */
function leavesRoom({ width, height }: Size): boolean {
  return Math.abs(width - height) <= 1 && Math.max(width, height) <= 18;
}

/** The switch between digging and flagging, whose state the board shows too. */
export function flagSwitch(
  { runner, saver }: Pick<PlayContext<Setup, State>, 'runner' | 'saver'>,
  tray: Tray,
  view: { isFlagging: boolean },
): JQuery {
  const key = barButton(t.flagMode, toggle, PENNANT)
    .append(el('i.mines-knob'))
    .addClass('main-key')
    .toggleClass('own-row', leavesRoom(runner.state.setup))
    .attr('data-action', 'flag');

  function show(): void {
    key.attr('aria-pressed', String(view.isFlagging));
    tray.root.toggleClass('flagging', view.isFlagging && !isOver(runner.phase));
  }

  function toggle(): void {
    view.isFlagging = !view.isFlagging;
    // A tip on how to flag is wrong in the other mode.
    dropNotes();
    show();
    saver.save();
  }

  runner.watchPhase(show);
  return key;
}
