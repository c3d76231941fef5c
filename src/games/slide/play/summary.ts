import type { Result } from '../../../core/result.ts';
import type { Runner } from '../../../core/runner.ts';
import { formatNumber } from '../../../platform/format.ts';
import { averages } from '../../../ui/averages.ts';
import { figures, iconButton, working } from '../../../ui/controls.ts';
import { copyText } from '../../../ui/copy.ts';
import { el, fill } from '../../../ui/dom.ts';
import { COPY } from '../../../ui/icons.ts';
import { askEngine } from '../engine.ts';
import { writeMoves } from '../notation.ts';
import { withoutBacktracking } from '../position.ts';
import { pathOf, type Setup, type State } from '../rules.ts';
import type { Plan } from '../solver/plan.ts';
import { t } from '../texts/index.ts';

/** The player's moves beside par, which the solver works out while the result is up. */
export function summary(runner: Runner<Setup, State>, results: readonly Result[], signal: AbortSignal): JQuery {
  const path = pathOf(runner.state);
  const { time, setup } = runner.run;
  const list = figures(
    [t.moves, formatNumber(path.length)],
    [t.bestFound, ''],
    // A board that falls to one push takes no time at all.
    [t.movesASecond, time > 0 ? formatNumber((path.length * 1000) / time, 2) : '–'],
    ...averages(results),
  );
  const [label, figure] = ['dt', 'dd'].map((part) => list.find(part).eq(1));
  fill(figure, working(''));

  let best = withoutBacktracking(path);
  const show = ({ moves, optimal }: Plan): void => {
    if (moves.length < best.length) best = moves;
    label.text(optimal ? t.shortest : t.bestFound);
    figure.text(formatNumber(best.length));
  };
  askEngine('solve', setup.tiles, signal, (plan) => {
    show(plan);
    figure.append(working(''));
  }).then(show, () => figure.text('–'));
  const copy = iconButton(t.copySolution, () => void copyText(writeMoves(best), runner.signal), COPY);
  return el('.slide-summary', list, copy);
}
