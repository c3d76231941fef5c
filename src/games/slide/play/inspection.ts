import { HELP, readLog } from '../../../core/log.ts';
import { isOver } from '../../../core/rules.ts';
import { childController } from '../../../core/signal.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import { screenCovered } from '../../../ui/sheets/sheet.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';

/** Times how long the board is playable and in sight before its first move. One that was seen untimed gets no time. */
export function timeInspection({ runner, saver, isNewBoard }: PlayContext<Setup, State>): void {
  const { inspection, log } = runner.run;
  const hasMoved = readLog(log)?.some(({ action }) => action !== HELP);
  if (hasMoved || (!isNewBoard && inspection === undefined)) return;

  const untilMoved = childController(runner.signal);
  const { signal } = untilMoved;
  const update = (): void =>
    runner.setInspecting(runner.phase === 'ready' && !document.hidden && openModals().length === 0);
  runner.watchPhase((phase) => {
    if (signal.aborted) return;
    update();
    if (phase === 'playing' || isOver(phase)) untilMoved.abort();
  });
  screenCovered.listen(update, signal);
  listen(document, 'visibilitychange', signal, () => {
    update();
    // A phone may end a hidden page without another word.
    if (document.hidden) saver.save();
  });
}
