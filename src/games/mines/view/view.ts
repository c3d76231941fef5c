import { isOver } from '../../../core/rules.ts';
import { onAbort } from '../../../core/signal.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import { after, el } from '../../../ui/dom.ts';
import type { Host, View } from '../../../ui/game.ts';
import { announce, showNote } from '../../../ui/toast.ts';
import type { Marks } from '../explain.ts';
import { judge, marksOf } from '../review.ts';
import { actionOf, CHORD, cellOf, rules, type State } from '../rules/play.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import { Coach, reportFailure } from './coach.ts';
import { Dealer } from './dealer.ts';
import { Effects } from './effects.ts';
import { exportItem } from './files.ts';
import { Grid } from './grid.ts';
import { bindInput } from './input.ts';
import { readSavedView, type SavedView } from './saved-view.ts';
import { winFigures } from './summary.ts';
import { Tray } from './tray.ts';

/** What a move did is seen before anything else happens. */
const LOOK_TIME = 450;
/** Below this scale the fatal mine could not be found, so a lost board stays close. */
const LEAST_LEGIBLE = 0.4;

/** A board that was dealt before this game began shows where to start. */
const startMark = ({ setup: { start }, opened, fatal }: State): Marks =>
  new Map(start !== undefined && opened === 0 && fatal.length === 0 ? [[start, 'start']] : []);

const isFirstGame = ({ run, state }: Host<Setup, State>): boolean =>
  run.origin === 'dealt' && rules.status(state) === 'playing' && !recentResults().some(({ game }) => game === run.game);

export function createView(stage: JQuery, host: Host<Setup, State>): View<State> {
  const { signal, isReplay } = host;
  const { setup } = host.state;
  const grid = new Grid(host.state);
  const saved = readSavedView(host.savedView);
  const tray = new Tray(stage, grid, setup, signal, saved.viewpoint);
  const effects = new Effects(grid, tray.field);
  const coach = new Coach(host, grid, tray);
  const dealer = isReplay ? undefined : new Dealer(host);
  const verdict = el('p.mines-verdict');
  onAbort(signal, () => effects.finish());

  async function explainLoss(state: State): Promise<void> {
    const explanation = await judge(state, state.fatal[0], signal);
    const wasChord = actionOf(state.lastMove ?? 0) === CHORD;
    verdict.text([wasChord && t.verdict.chord, explanation?.text].filter(Boolean).join(' '));
    grid.mark(explanation?.marks);
    after(LOOK_TIME, signal, () => announce(verdict.text()));
  }

  function showEnd(state: State): void {
    const { camera } = tray;
    const isLost = state.fatal.length > 0;
    if (isLost) explainLoss(state).catch(reportFailure);
    if (!isLost || camera.wholeScale >= LEAST_LEGIBLE) after(LOOK_TIME, signal, () => camera.showWhole());
  }

  return {
    board: tray.element,
    barButtons: dealer && [bindInput(host, grid, tray, (move) => dealer.play(move), saved)],
    remember: (): SavedView => ({ ...saved, viewpoint: tray.viewpoint }),
    focus: () => grid.focus(),
    hint: () => void coach.hint(),
    // Not at once: this is called in the middle of a move.
    phaseChanged: () => queueMicrotask(() => dealer?.catchUp()),

    draw(state, change) {
      effects.finish();
      coach.moveOn();
      grid.paint(state, coach.odds);
      const start = grid.mark(startMark(state));
      if (change.cause === 'move') effects.show(change.move, change.previous, state);
      if (change.cause !== 'move' || isReplay) {
        grid.moveCursor(state.lastMove === undefined ? (state.setup.start ?? 0) : cellOf(state.lastMove));
        tray.reveal(grid.cursor);
      }
      if (isReplay) return;
      if (start.length > 0 && change.cause !== 'move') showNote(t.said.start);
      if (change.cause === 'move' && change.previous.opened === 0 && state.opened > 0)
        after(LOOK_TIME, signal, () => isFirstGame(host) && showNote(t.flagTip));
      if (isOver(rules.status(state))) showEnd(state);
    },

    menuItems: () => [
      ...(isOver(host.phase) ? [] : [coach.oddsSwitch()]),
      ...(host.state.setup.mines === undefined ? [] : [exportItem(host)]),
    ],
    summary: () => [host.phase === 'won' ? winFigures(host.state, host.run.time) : verdict],
    showMoment(moment) {
      const marks = moment ? marksOf(moment) : startMark(host.state);
      grid.mark(marks);
      for (const [cell, role] of marks) if (role === 'safe' || role === 'subject') tray.reveal(cell, 2);
    },
  };
}
