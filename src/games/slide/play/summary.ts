import '../view/summary.css';
import type { Result } from '../../../core/result.ts';
import type { Run } from '../../../core/run.ts';
import type { Runner } from '../../../core/runner.ts';
import { formatExactTime, formatNumber } from '../../../platform/format.ts';
import { averages } from '../../../ui/controls/averages.ts';
import { working } from '../../../ui/controls/busy-sign.ts';
import { figures } from '../../../ui/controls/figures.ts';
import { el, fill } from '../../../ui/dom/elements.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import { courseOf } from '../rules/course.ts';
import { type Shape, shapeOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { boardOf, type Setup } from '../rules/setup.ts';
import { type Order, type Split, splitOf, splitsOf } from '../rules/splits.ts';
import { knownOrderOf } from '../solver/method/study/following.ts';
import type { Plan } from '../solver/plan.ts';
import { phaseName } from '../view/phase-name.ts';
import type { BestSolution } from './best-solution.ts';
import { askEngine } from './engine.ts';

/** What falls to the first push takes no time at all. */
const pace = ({ moves, time }: Split): string => (moves > 0 && time > 0 ? formatNumber((moves * 1000) / time, 2) : '–');

/** The solver looks for the shortest solution while the result is up. */
function movesBesideBest(run: Run<Setup>, own: Split, best: BestSolution, signal: AbortSignal): JQuery {
  const list = figures(
    [own.appMoves ? t.result.yourMoves : t.board.moves, formatNumber(own.moves)],
    own.appMoves !== undefined && [t.result.appMoves, formatNumber(own.appMoves)],
    [t.result.bestFound, ''],
  ).addClass('slide-par');
  const [label, figure] = ['dt', 'dd'].map((part) => list.find(part).last());
  fill(figure, working(''));
  const show = ({ moves, optimal }: Plan): void => {
    best.offer(moves);
    label.text(optimal ? t.result.shortest : t.result.bestFound);
    figure.text(formatNumber(best.moves.length));
  };
  askEngine('solve', boardOf(run.setup), signal, (plan) => {
    show(plan);
    figure.append(working(''));
  }).then(show, () => figure.text('–'));
  return list;
}

function splitsTable(shape: Shape, order: Order, splits: Split[]): JQuery {
  const headings = [t.result.splits, t.result.time, t.board.moves, t.result.movesASecond];
  const rows = splits.map((split, index) => {
    const name = phaseName(shape, order, index, index === splits.length - 1);
    const time = split.appMoves && !split.moves ? '–' : formatExactTime(split.time);
    const cells = [time, formatNumber(split.moves), pace(split)];
    return el('tr', el('th', { scope: 'row' }, name), ...cells.map((cell) => el('td', cell)));
  });
  return el(
    'table.slide-splits',
    el('thead', el('tr', ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
    el('tbody', ...rows),
  );
}

function details(run: Run<Setup>, own: Split, results: readonly Result[]): JQuery {
  const inspection = own.moves > 0 ? run.inspection : undefined;
  const { order, splits } = splitsOf(run, knownOrderOf(run));
  const averageFigures = averages(results);
  return el(
    '.slide-details',
    figures(
      [t.result.movesASecond, pace(own)],
      inspection !== undefined && [t.result.inspection, formatExactTime(inspection)],
    ),
    splitsTable(shapeOf(boardOf(run.setup)), order, splits),
    averageFigures.length > 0 && figures(...averageFigures),
    own.appMoves !== undefined && el('small', t.result.appMovesNote),
  );
}

export function summary(
  runner: Runner<Setup, State>,
  best: BestSolution,
  results: readonly Result[],
  signal: AbortSignal,
): Summary {
  if (runner.phase === 'lost') return { lead: [!runner.isAtStepLimit && el('p', t.result.outOfMoves)] };
  // The picture is still mixed up, so it must be said what was won. The shortest solution and the splits need it whole.
  if (runner.state.goal) return { lead: [el('p', t.path.reached({ last: runner.state.goal }))] };
  const course = courseOf(runner.run);
  const own = splitOf({ from: course[0], to: course[course.length - 1] });
  // A stage that is measured in moves shows them beside its stars.
  const { purpose } = runner.run;
  const lead = 'par' in purpose && purpose.par.inMoves ? undefined : [movesBesideBest(runner.run, own, best, signal)];
  return { lead, details: [details(runner.run, own, results)] };
}
