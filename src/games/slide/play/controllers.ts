import $ from 'jquery';
import { factsOf } from '../../../core/purpose.ts';
import { isOver } from '../../../core/rules.ts';
import { barButton, menuItem } from '../../../ui/controls/buttons.ts';
import { PLAY } from '../../../ui/controls/icons.ts';
import type { PlayContext, PlayControls } from '../../../ui/game/play.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup } from '../rules/setup.ts';
import { skipShuffleSetting, tenthsSetting } from '../settings.ts';
import { describePush } from '../view/feedback.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { BestSolution } from './best-solution.ts';
import { Coach } from './coach.ts';
import { Input } from './input.ts';
import { timeInspection } from './inspection.ts';
import { scrambleOnSpace } from './keys.ts';
import { showShuffle } from './shuffling.ts';
import { sidePanel } from './side-panel.ts';
import { summary } from './summary.ts';
import { copyItems } from './tools.ts';

export function startControllers(context: PlayContext<Setup, State>, renderer: SlideRenderer): PlayControls {
  const { runner, signal, isUnseen } = context;
  const { setup } = runner.run;
  const coach = new Coach(context, renderer, (isSolving) => {
    if (renderer.element.find('.slide-side :focus').length > 0) renderer.focus();
    renderer.element.toggleClass('solving', isSolving);
  });
  const best = new BestSolution(runner);
  const stopSolving = (): void => coach.stop();
  new Input(runner, renderer.grid, stopSolving, context.playAgain);
  scrambleOnSpace(signal, context.playAgain, () => runner.phase !== 'paused');
  const side = sidePanel(context, renderer, stopSolving);
  // A lesson has one thing to do, and its words need the room.
  if (!context.isLesson) renderer.addSidePanel(side);
  runner.on('changed', (change) => !coach.isSolving && announce(describePush(change)));

  const isShuffled = isUnseen && runner.phase === 'ready';
  if (isShuffled && !$.fx.off && !skipShuffleSetting.get())
    void runner.whileBusy(showShuffle(renderer.grid, side, boardOf(setup), signal));
  timeInspection(context);
  // Whoever gets a present may never have slid a tile, and must be able to see its end.
  const { isForGuests } = factsOf(runner.run.purpose);
  if (isForGuests && runner.isUntouched) context.words.note(t.present.howToSlide);

  return {
    newGameKey: ' ',
    showsTenths: tenthsSetting.get,
    hint: () => coach.hint(),
    barButtons: isForGuests
      ? [barButton(t.hints.solveForMe, () => coach.solve(), PLAY).attr('data-item', 'solve')]
      : [],
    menuItems: () =>
      isOver(runner.phase) || coach.keepsToMethod ? [] : [menuItem(t.hints.solveForMe, () => coach.solve(), PLAY)],
    toolItems: () => copyItems(runner, coach, best),
    summary: (results, sheetSignal) => summary(runner, best, results, sheetSignal),
  };
}
