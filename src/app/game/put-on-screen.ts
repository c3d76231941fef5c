import type { OpenedRun } from '../../core/replay.ts';
import { Runner } from '../../core/runner.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import type { Launcher } from '../../ui/game/deal.ts';
import type { PlayContext } from '../../ui/game/play.ts';
import { ActionBar } from './action-bar.ts';
import { playCommands } from './commands.ts';
import { Ending } from './ending.ts';
import { focusWhenSized } from './first-focus.ts';
import { newHintPanel } from './hint-panel.ts';
import { pauseWhenAway } from './interruptions.ts';
import { startLesson } from './lesson.ts';
import { watchLookTime } from './look-time.ts';
import { showPauses } from './pause-cover.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { keepSaved } from './saving.ts';
import { bindShortcuts } from './shortcuts.ts';
import { driveTicks } from './ticks.ts';
import { showFigures } from './top-bar.ts';

interface Place extends Pick<RunOnScreen, 'card' | 'game' | 'layout' | 'stop'>, Launcher<unknown> {
  next: NextRun;
}

/** Wires a run to its renderer, its controllers and the screen around them. Each part is whole before the next. */
export function putOnScreen(
  { card, game, layout, stop, next, start, turnDown, signal }: Place,
  opened: OpenedRun,
  isNewBoard: boolean,
): RunOnScreen {
  const { view, ...run } = opened.run;
  const runner = new Runner(game.rules, { ...opened, run }, () => performance.now(), signal);
  const saver = keepSaved(runner, game.rules, view);

  const drawing = layout.newDrawing();
  const renderer = game.createRenderer(drawing, run, signal);
  renderer.draw(runner.state);
  runner.on('changed', (change) => {
    renderer.draw(change.state, change);
    game.giveFeedback?.(change);
  });

  const hintPanel = newHintPanel(layout.boardArea, renderer, runner);
  const isJustOver = watchLookTime(runner);
  const context: PlayContext<unknown, unknown> = {
    signal,
    start,
    turnDown,
    runner,
    hintPanel,
    saver,
    isNewBoard,
    isLesson: stop?.stage.startLesson !== undefined,
    whileBusy: (work, label) => runner.whileBusy(withBusySign(work, layout.boardArea, signal, label)),
    isJustOver,
    playAgain: (firstMove) => isJustOver() || next.playAgain(firstMove),
  };
  const controls = game.startControllers(context, renderer);
  if (stop) startLesson(stop.stage, layout, context, renderer);

  const shown = { card, game, layout, runner, drawing, renderer, controls, hintPanel, saver, stop };
  const commands = playCommands(shown);
  showFigures(shown);
  if (game.rules.ticks) driveTicks(shown);
  const ending = new Ending(shown, new ActionBar(shown, commands, next), next);
  bindShortcuts(runner, commands, next, ending);
  pauseWhenAway(runner, saver, game.rules.ticks !== undefined);
  focusWhenSized(drawing, signal, showPauses(shown));
  return shown;
}
