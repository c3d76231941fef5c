import { formatMinutes } from '../../platform/format.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { gameTexts as t } from './texts/index.ts';

/** Says before the first move of a weekly board that this try counts, of a warm-up that it does not, and of a stage what is new. */
export function showBriefing({ game, runner, hintPanel, stop }: RunOnScreen, next: NextRun): void {
  const { par, origin, warmUp } = runner.run;
  if (!runner.isUntouched) return;
  if (stop?.stage.note) hintPanel.show(stop.stage.note());
  else if (warmUp) {
    const actions = [{ label: t.today.forReal, onPress: () => next.playWeekly(warmUp) }];
    hintPanel.show(t.today.warmingUp, undefined, { actions });
  } else if (par && origin === 'daily') {
    const actions = game.warmUp && [{ label: t.today.warmUp, onPress: () => next.warmUp() }];
    hintPanel.show(t.today.firstTry(formatMinutes(par.gold), formatMinutes(par.silver)), undefined, { actions });
  }
}
