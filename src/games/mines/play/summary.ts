import { isOver } from '../../../core/rules.ts';
import { formatNumber, formatPercent } from '../../../platform/format.ts';
import { figures } from '../../../ui/controls/figures.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { bbbvOf } from '../rules/geometry.ts';
import { actionOf, CHORD, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { reportFailure } from './coach.ts';

/** What a move did is seen before anything else happens. */
export const LOOK_TIME = 450;
/** Below this scale the fatal mine could not be found, so a lost board stays close. */
const LEAST_LEGIBLE = 0.4;

function winFigures({ board, moves, setup: { grade } }: State, time: number): JQuery {
  const bbbv = bbbvOf(board);
  return figures(
    ['3BV', formatNumber(bbbv)],
    // A board that falls to one tap takes no time at all.
    ['3BV/s', time > 0 ? formatNumber((bbbv * 1000) / time, 2) : '–'],
    [t.efficiency, formatPercent(bbbv / moves)],
    grade && [t.logic, t.grades[grade]],
  );
}

/** At the end, shows the whole board and judges a loss. Returns the way to make the result sheet's part. */
export function prepareSummary(
  { runner, signal }: PlayContext<Setup, State>,
  { grid, tray }: MinesRenderer,
): () => JQuery {
  const verdict = el('p.mines-verdict');

  async function explainLoss(state: State): Promise<void> {
    const { judge } = await import('./review.ts');
    const explanation = await judge(state, state.fatal[0], signal);
    const wasChord = actionOf(state.lastMove ?? 0) === CHORD;
    verdict.text([wasChord && t.verdict.chord, explanation?.text].filter(Boolean).join(' '));
    grid.mark(explanation?.marks);
    after(LOOK_TIME, signal, () => announce(verdict.text()));
  }

  runner.on('phase', (phase) => {
    if (!isOver(phase)) return;
    const isLost = runner.state.fatal.length > 0;
    if (isLost) explainLoss(runner.state).catch(reportFailure);
    if (!isLost || tray.camera.wholeScale >= LEAST_LEGIBLE) after(LOOK_TIME, signal, () => tray.camera.showWhole());
  });
  return () => (runner.phase === 'won' ? winFigures(runner.state, runner.run.time) : verdict);
}
