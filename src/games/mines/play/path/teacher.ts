import { isOver } from '../../../../core/rules.ts';
import { listen } from '../../../../ui/dom/lifetimes.ts';
import type { LessonContext } from '../../../../ui/game/path.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { readOut } from '../hints/read-out.ts';
import type { Step } from './lesson-plans.ts';
import { correctionOf } from './objections.ts';
import { deviceAtHand, marksOf, stepAt } from './steps.ts';

/** Takes the player through the steps, and declines what is not certain. */
export function teach(
  steps: readonly Step[],
  { runner, signal, say, correct }: LessonContext<Setup, State>,
  { grid, tray }: MinesRenderer,
): void {
  let sentence = '';
  const stepNow = (): Step => stepAt(steps, runner.state);

  function sayStep(): void {
    const text = stepNow().say(deviceAtHand());
    if (text === sentence || isOver(runner.phase)) return;
    sentence = text;
    say(text);
    announce(readOut({ text, marks: marksOf(stepNow(), runner.state) }, grid));
  }

  function showStep(): void {
    sayStep();
    if (!isOver(runner.phase)) grid.mark(marksOf(stepNow(), runner.state));
  }

  runner.on('changed', showStep);
  // The first key changes the words for digging and flagging.
  listen(grid.element, 'keyup', signal, sayStep);
  runner.addController({
    allows(move) {
      const correction = correctionOf(move, steps, runner.state, tray.root.hasClass('flagging'));
      if (!correction) return true;
      sayStep();
      correct(correction.text);
      grid.mark(correction.marks);
      announce(readOut(correction, grid));
      return false;
    },
  });
  showStep();
}
