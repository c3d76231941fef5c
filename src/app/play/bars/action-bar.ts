import { isOver } from '../../../core/rules.ts';
import { onAbort } from '../../../core/signal.ts';
import { barButton, iconButton } from '../../../ui/controls/buttons.ts';
import { CUP, HINT, icon, PAUSE, PLAY, UNDO } from '../../../ui/controls/icons.ts';
import { fill } from '../../../ui/dom/elements.ts';
import { t } from '../../../ui/locales/index.ts';
import { rulesOf } from '../../purposes/list.ts';
import type { PlayCommands } from '../wiring/commands.ts';
import { isLesson, type NextRun, type RunOnScreen } from '../wiring/run-on-screen.ts';
import { withCost } from './cost.ts';

function pauseButton({ runner }: RunOnScreen, commands: PlayCommands): JQuery {
  const pause = iconButton(t.game.pause, commands.togglePause, PAUSE).attr('data-action', 'pause');
  runner.watchPhase((phase) => {
    const [label, path] = phase === 'paused' ? [t.game.resume, PLAY] : [t.game.pause, PAUSE];
    if (pause.attr('title') !== label) fill(pause, icon(path)).attr({ 'aria-label': label, title: label });
    pause.prop('disabled', isOver(phase));
  });
  return pause;
}

function undoButton({ runner }: RunOnScreen, command: () => void): JQuery {
  const undo = barButton(t.game.undo, command, UNDO).attr('data-action', 'undo');
  const refresh = (): void => void undo.prop('disabled', !runner.canUndo || isOver(runner.phase));
  runner.on('changed', refresh);
  refresh();
  return undo;
}

function hintButton({ runner }: RunOnScreen, command: () => void): JQuery {
  const hint = barButton(t.game.hint, command, HINT).attr('data-action', 'hint');
  runner.watchPhase((phase) => hint.prop('disabled', isOver(phase)));
  return hint;
}

/** The buttons of a run in play: the bar in thumb reach, and Pause at the top. */
export class ActionBar {
  private readonly bar: JQuery;
  private readonly playButtons: JQuery[];

  constructor(shown: RunOnScreen, commands: PlayCommands, next: NextRun) {
    const { card, layout, controls, runner } = shown;
    const undo = commands.undo ? [withCost(undoButton(shown, commands.undo), shown, 'helped')] : [];
    const hint = commands.hint ? [withCost(hintButton(shown, commands.hint), shown, 'helped')] : [];
    this.playButtons = [...(controls.barButtons ?? []), ...undo, ...hint];
    this.bar = fill(
      layout.bar,
      ...this.playButtons,
      ...rulesOf(runner.run.purpose).barKeys(next, card, isLesson(shown)),
    );
    layout.tools.prepend(pauseButton(shown, commands));
  }

  /** The buttons for playing give way to one that shows the result. */
  offerResult(showResult: () => void): void {
    for (const button of this.playButtons) button.remove();
    this.bar.prepend(barButton(t.game.result, showResult, CUP));
  }

  hideUntil(signal: AbortSignal): void {
    const buttons = this.bar.children().detach();
    onAbort(signal, () => this.bar.append(buttons));
  }
}
