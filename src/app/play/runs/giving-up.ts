import * as v from 'valibot';
import { isOver } from '../../../core/rules.ts';
import type { Run } from '../../../core/run.ts';
import type { Runner } from '../../../core/runner.ts';
import { removeSave } from '../../../platform/storage/saves.ts';
import { defineSetting } from '../../../platform/storage/settings.ts';
import { t } from '../../../ui/locales/index.ts';
import { ask } from '../../../ui/sheets/sheet.ts';
import { rulesOf } from '../../purposes/list.ts';
import type { RunOnScreen } from '../wiring/run-on-screen.ts';
import { isNewGameKey } from '../wiring/shortcuts.ts';
import { fileRun, judgeResult } from './filing.ts';

/** Until this time on its clock, a game has too little in it to be worth a question. */
const YOUNG_GAME = 5000;

export const askToGiveUpSetting = defineSetting('askToGiveUp', v.boolean(), true);

const isOnlyTry = ({ counts, purpose }: Run): boolean => counts && rulesOf(purpose).counts === 'first try';

/** Whether another run in its place gives it up. A try that is the only one is begun by a hint too. */
function isAtStake({ run, phase, isUnderWay, isUntouched }: Runner): boolean {
  if (rulesOf(run.purpose).counts === 'none') return false;
  return isUnderWay || (isOnlyTry(run) && !isUntouched && !isOver(phase));
}

/** A run that the player is not looking at is asked about however young it is. */
export const needsQuestion = (runner: Runner, isInSight: boolean): boolean =>
  isAtStake(runner) &&
  askToGiveUpSetting.get() &&
  (!isInSight || isOnlyTry(runner.run) || runner.run.time >= YOUNG_GAME);

/** `shown` is missing for a game that is saved but not on screen. The key for a new game, pressed once more, says yes. */
export function askToGiveUp(runner: Runner, shown: RunOnScreen | undefined, signal: AbortSignal): Promise<boolean> {
  // On a button, Space presses that.
  const isYesKey = (event: KeyboardEvent): boolean =>
    isNewGameKey(event) || (event.key === shown?.controls.newGameKey && !(event.target instanceof HTMLButtonElement));
  const { keepsScore, run } = runner;
  const title = !shown ? t.game.leaveOtherTitle : keepsScore ? t.game.finishTitle : t.game.leaveTitle;
  const text = isOnlyTry(run) ? t.game.leaveFirstTry : keepsScore ? t.game.finishText : t.game.leaveText;
  return ask({ title, text, yes: isOnlyTry(run) ? t.game.giveUp : t.game.leave, no: t.game.stay, isYesKey }, signal);
}

export function leaveForGood(runner: Runner): void {
  if (!isAtStake(runner)) return void removeSave(runner.run);
  if (runner.keepsScore) runner.finishUnseen();
  void fileRun(runner.run, judgeResult(runner.resultAt(Date.now())));
}
