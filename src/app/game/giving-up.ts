import * as v from 'valibot';
import type { Runner } from '../../core/runner.ts';
import { removeSave } from '../../platform/storage/saves.ts';
import { defineSetting } from '../../platform/storage/settings.ts';
import { t } from '../../ui/locales/index.ts';
import { ask, type Question } from '../../ui/sheets/sheet.ts';
import type { RunOnScreen } from './run-on-screen.ts';
import { asItCounts, closeRun } from './runs.ts';
import { isNewGameKey } from './shortcuts.ts';

/** Until this time on its clock, a game has too little in it to be worth a question. */
const YOUNG_GAME = 5000;

export const askToGiveUpSetting = defineSetting('askToGiveUp', v.boolean(), true);

/** A link is opened with the saved game out of sight, so it asks however young that is. */
export function needsQuestion({ isAtStake, run }: Runner, isLink: boolean): boolean {
  if (run.warmUp) return false;
  return isAtStake && askToGiveUpSetting.get() && (isLink || run.origin === 'daily' || run.time >= YOUNG_GAME);
}

/** The key for a new game, pressed once more, says yes. */
export function askToGiveUp({ runner, controls }: RunOnScreen, signal: AbortSignal): Promise<boolean> {
  const { run, keepsScore } = runner;
  // On a button, Space presses that.
  const isYesKey = (event: KeyboardEvent): boolean =>
    isNewGameKey(event) || (event.key === controls.newGameKey && !(event.target instanceof HTMLButtonElement));
  const words: Pick<Question, 'title' | 'text'> = keepsScore
    ? { title: t.game.finishTitle, text: t.game.finishText }
    : { title: t.game.leaveTitle, text: t.game.leaveText };
  if (run.origin === 'daily') words.text = t.game.leaveDaily;
  return ask({ ...words, yes: t.game.leave, no: t.game.stay, isYesKey }, signal);
}

export function leaveForGood(runner: Runner): void {
  if (!runner.isAtStake) return void removeSave(runner.run);
  if (runner.keepsScore) runner.finishUnseen();
  void closeRun(runner.run, asItCounts(runner.resultAt(Date.now())));
}
