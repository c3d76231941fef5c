import { readLog } from '../../../core/log.ts';
import { slotOf } from '../../../core/purpose.ts';
import { isOver } from '../../../core/rules.ts';
import type { Run } from '../../../core/run.ts';
import type { Runner } from '../../../core/runner.ts';
import { isAhead, readSave, savesFor, watchSaves } from '../../../platform/storage/saves.ts';
import { t } from '../../../ui/locales/index.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import { showNote } from '../../../ui/sheets/toast.ts';
import { rulesOf } from '../../purposes/list.ts';

const isHelped = ({ log }: Run): boolean => readLog(log)?.some(({ action, byApp }) => action < 0 || byApp) ?? false;

/**
 * A tab that is not being played catches up with one that is, and `showSaved` is told to. One that is being played
 * goes on, but help that was taken for its board in another tab is help here too.
 */
export function followOtherTabs(runner: Runner, showSaved: () => void): void {
  const { id, game, purpose } = runner.run;
  function catchUp(): void {
    const hasOwnSave = slotOf(purpose) !== undefined;
    const saves = savesFor(game, purpose).filter((save) => save.id === id || hasOwnSave);
    const stored = readSave(runner.run) ?? saves[0];
    const isIdle = ['ready', 'paused', 'countdown'].includes(runner.phase);
    // A try that counts once has one line of moves, or a hint taken here would be lost behind the other tab's.
    const isOvertaken =
      rulesOf(purpose).counts === 'first try' &&
      stored?.id === id &&
      stored.log.length > runner.run.log.length &&
      !isOver(runner.phase);
    const isBehind = stored ? isAhead(stored, runner.run) : runner.isUnderWay;
    // A clock that runs on in the other tab is no reason to close a sheet in this one.
    if ((isIdle || isOvertaken) && isBehind && !(stored?.log === runner.run.log && openModals().length > 0)) {
      if (!stored) showNote(t.game.finishedElsewhere);
      showSaved();
    } else if (!isOver(runner.phase) && saves.some(isHelped)) runner.noteHelp();
  }
  watchSaves(game, catchUp, runner.signal);
}
