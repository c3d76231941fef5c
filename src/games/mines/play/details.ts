import type { Run } from '../../../core/run.ts';
import { formatNumber, formatPercent } from '../../../platform/format.ts';
import { figures } from '../../../ui/controls/figures.ts';
import { el } from '../../../ui/dom/elements.ts';
import { clearedBbbv } from '../rules/cleared.ts';
import { bbbvOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { resultTexts as t } from '../texts/result/index.ts';

/** A game's figures, and what they mean. Short of a win they are about the part that was cleared. A run that did not count its wasted clicks has no efficiency. */
export function detailsOf(state: State, { time, wasted }: Run): JQuery[] {
  const { board, moves, opened, safeCount } = state;
  const { grade } = state.setup;
  const isWon = opened === safeCount;
  const bbbv = clearedBbbv(state);
  const perClick = (clicks: number): string => (clicks > 0 ? formatPercent(bbbv / clicks) : '–');
  const hasCount = wasted !== undefined;
  const term = (name: string, meaning: string): JQuery => el('span', el('b', name), ` ${meaning} `);
  return [
    figures(
      ['3BV', isWon ? formatNumber(bbbv) : t.shareOf(formatNumber(bbbv), formatNumber(bbbvOf(board)))],
      // A board that falls to one tap takes no time at all.
      ['3BV/s', time > 0 ? formatNumber((bbbv * 1000) / time, 2) : '–'],
      hasCount ? [t.efficiency, perClick(moves + wasted)] : [t.throughput, perClick(moves)],
      hasCount && [t.wasted, t.shareOf(formatNumber(wasted), formatNumber(moves + wasted))],
      grade && [t.logic, t.grades[grade]],
    ),
    el(
      'p.mines-terms',
      term('3BV', t.about.bbbv),
      term('3BV/s', t.about.speed),
      hasCount ? term(t.efficiency, t.about.efficiency) : term(t.throughput, t.about.throughput),
      !isWon && t.about.cleared,
    ),
  ];
}
