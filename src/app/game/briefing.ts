import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { gameTexts as t } from './texts/index.ts';

/**
 * Says before the first move of a weekly board that this try counts, of a warm-up that it does not, and of a stage what
 * is new. A link's `greeting` stands in for those words.
 */
export function showBriefing({ game, runner, hintPanel, stop }: RunOnScreen, next: NextRun, greeting?: string): void {
  const { par, origin, warmUp } = runner.run;
  const { isUntouched } = runner;
  if (isUntouched && par && origin === 'daily') {
    const actions = game.warmUp && [{ label: t.today.warmUp, onPress: () => next.warmUp() }];
    hintPanel.show(greeting ?? t.today.firstTry, undefined, { actions });
  } else if (greeting) hintPanel.show(greeting);
  else if (isUntouched && stop?.stage.note) hintPanel.show(stop.stage.note());
  else if (isUntouched && warmUp) {
    const actions = [{ label: t.today.forReal, onPress: () => next.follow(`today=${warmUp}`) }];
    hintPanel.show(t.today.warmingUp, undefined, { actions });
  }
}
