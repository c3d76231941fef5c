import { factsOf, slotOf } from '../../../core/purpose.ts';
import type { OpenedRun } from '../../../core/replay.ts';
import { withBusySign } from '../../../ui/controls/busy-sign.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { ActionBar } from '../bars/action-bar.ts';
import { showFigures } from '../bars/top-bar.ts';
import { RunEnding } from '../ending/ending.ts';
import { watchLookTime } from '../ending/look-time.ts';
import { showPauses } from '../pause/pause-cover.ts';
import { keepSaved } from '../runs/saving.ts';
import { startLesson } from '../words/lesson.ts';
import { playCommands } from './commands.ts';
import { focusWhenSized } from './first-focus.ts';
import { pauseWhenAway } from './interruptions.ts';
import { isLesson, type NextRun, type RunOnScreen } from './run-on-screen.ts';
import { bindShortcuts } from './shortcuts.ts';
import type { BoardPlace } from './wire-run.ts';
import { wireRun } from './wire-run.ts';

interface PlayPlace extends BoardPlace, Launcher<unknown> {
  next: NextRun;
}

/** Wires a run to its save, its controllers and the screen around them. Each part is whole before the next. */
export function putOnScreen(place: PlayPlace, opened: OpenedRun, isNewBoard: boolean): RunOnScreen {
  const { game, layout, next, start, turnDown, signal } = place;
  const wired = wireRun(place, opened, (runner, view) => keepSaved(runner, game.rules, view));
  const { runner, drawing, renderer, words, saver, briefing, stage } = wired;
  const { purpose, counts } = runner.run;

  const isJustOver = watchLookTime(runner);
  const context: PlayContext<unknown, unknown> = {
    signal,
    start,
    turnDown,
    runner,
    words,
    saver,
    isNewBoard,
    isUnseen: isNewBoard && counts && !factsOf(purpose).isSpeltOut,
    isFreeGame: slotOf(purpose) === undefined,
    isLesson: isLesson(wired),
    whileBusy: (work, label) => runner.whileBusy(withBusySign(work, layout.boardArea, signal, label)),
    isJustOver,
    playAgain: (firstMove) => isJustOver() || next.playAgain(firstMove),
  };
  const shown = { ...wired, controls: game.startControllers(context, renderer) };
  if (stage) startLesson(stage, words, context, renderer);

  const commands = playCommands(shown);
  showFigures(shown);
  const ending = new RunEnding(shown, new ActionBar(shown, commands, next), next);
  bindShortcuts(runner, commands, next, ending);
  pauseWhenAway(runner, saver, game.rules.ticks !== undefined);
  focusWhenSized(drawing, signal, showPauses(shown));
  // A game may have said what a newcomer must know of this board. A stage says that itself.
  if (briefing && runner.isUntouched)
    words.note(el('span', briefing, !stage && words.noteText && ` ${words.noteText}`));
  return shown;
}
