import { t } from '../../ui/locales/index.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';

/**
 * Says before the first move of a weekly board that this try counts, of a warm-up that it does not, and of a stage what
 * is new. A link's `greeting` stands in for those words.
 */
export function showBriefing({ runner, hintPanel, stop }: RunOnScreen, _next: NextRun, greeting?: string): void {
  const { par, origin } = runner.run;
  const { isUntouched } = runner;
  if (isUntouched && par && origin === 'daily') {
    hintPanel.show(greeting ?? t.today.firstTry);
  } else if (greeting) hintPanel.show(greeting);
  else if (isUntouched && stop?.stage.note) hintPanel.show(stop.stage.note());
}
