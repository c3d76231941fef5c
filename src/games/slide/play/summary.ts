import type { Result } from '../../../core/result.ts';
import type { Runner } from '../../../core/runner.ts';
import { formatNumber } from '../../../platform/format.ts';
import { averages } from '../../../ui/controls/averages.ts';
import { working } from '../../../ui/controls/busy-sign.ts';
import { iconButton } from '../../../ui/controls/buttons.ts';
import { figures } from '../../../ui/controls/figures.ts';
import { COPY } from '../../../ui/controls/icons.ts';
import { el, fill } from '../../../ui/dom/elements.ts';
import { copyText } from '../../../ui/sheets/copy.ts';
import { writeMoves } from '../formats/notation.ts';
import { withoutBacktracking } from '../rules/geometry.ts';
import { pathOf, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { Plan } from '../solver/plan.ts';
import { t } from '../texts/index.ts';
import { askEngine } from './engine.ts';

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
