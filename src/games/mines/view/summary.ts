import { formatNumber, formatPercent } from '../../../platform/format.ts';
import { figures } from '../../../ui/controls.ts';
import { bbbvOf } from '../board.ts';
import type { State } from '../rules/play.ts';
import { t } from '../texts/index.ts';

export function winFigures({ board, moves, setup: { grade } }: State, time: number): JQuery {
  const bbbv = bbbvOf(board);
  return figures(
    ['3BV', formatNumber(bbbv)],
    // A board that falls to one tap takes no time at all.
    ['3BV/s', time > 0 ? formatNumber((bbbv * 1000) / time, 2) : '–'],
    [t.efficiency, formatPercent(bbbv / moves)],
    grade && [t.logic, t.grades[grade]],
  );
}
