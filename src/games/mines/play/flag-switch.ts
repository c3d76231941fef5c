import { isOver } from '../../../core/rules.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { Tray } from '../view/board/tray.ts';
import { PENNANT } from '../view/icons.ts';

/** The switch between digging and flagging, whose state the board shows too. */
export function flagSwitch(
  { runner, saver }: Pick<PlayContext<Setup, State>, 'runner' | 'saver'>,
  tray: Tray,
  view: { isFlagging: boolean },
): JQuery {
  const key = barButton(t.flagMode, toggle, PENNANT).attr('data-action', 'flag');

  function show(): void {
    key.attr('aria-pressed', String(view.isFlagging));
    tray.root.toggleClass('flagging', view.isFlagging && !isOver(runner.phase));
  }

  function toggle(): void {
    view.isFlagging = !view.isFlagging;
    show();
    saver.save();
  }

  runner.watchPhase(show);
  return key;
}
