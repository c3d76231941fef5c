import { sentences } from '../../platform/lists.ts';
import { working } from '../../ui/controls/busy-sign.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import type { ReviewTable } from '../../ui/game/renderer.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { t as pages } from '../locales/index.ts';

export const TABLE =
  'M6 5h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M4 14.5h16M10 5v14';

function phasesTable({ headings, rows }: ReviewTable, visit: (step: number) => void): JQuery {
  const lines = rows.map(({ step, name, cells }) =>
    el(
      'tr',
      el(
        'th',
        { scope: 'row' },
        el('button', { type: 'button' }, name).on('click', () => visit(step)),
      ),
      ...cells.map(([figure, lesser]) => el('td', el('b', figure), lesser && el('small', ` ${lesser}`))),
    ),
  );
  return el(
    'table.phases',
    el('thead', el('tr', el('td'), ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
    el('tbody', ...lines),
  );
}

/** A sheet with the game's phases, each of which leads to its place in the replay. */
export function openPhases(
  load: (signal: AbortSignal) => Promise<ReviewTable>,
  visit: (step: number) => void,
  signal: AbortSignal,
): void {
  const content = el('.phases-sheet', working(pages.replay.reviewing));
  const sheet = openSheet({ title: pages.replay.phases, signal }, () => [content]);
  const closeAndVisit = (step: number): void => {
    sheet.close();
    visit(step);
  };
  load(sheet.signal).then(
    (table) => fill(content, phasesTable(table, closeAndVisit), el('small', sentences(...table.notes))),
    () => fill(content, el('p', { role: 'alert' }, pages.replay.reviewFailed)),
  );
}
