import { el } from '../../../ui/dom/elements.ts';
import { type Skin, skinSetting } from '../settings.ts';

/** Keeps a board in the chosen look. */
export function wearSkin(board: JQuery, signal: AbortSignal): void {
  board.attr('data-skin', skinSetting.get());
  skinSetting.watch((skin) => board.attr('data-skin', skin), signal);
}

const SAMPLE = '12#1F####';

function cellOf(sign: string, index: number): JQuery {
  if (sign === 'F') return el('span', { 'data-state': 'flag' }, el('i'));
  if (sign === '#') return el('span', { 'data-state': 'covered' }).toggleClass('odd', index % 2 === 1);
  return el(`span.n${sign}`, { 'data-state': 'open' }, sign);
}

/** A corner of a board, drawn by the board's own styles. */
export const skinPicture = (skin: Skin | null): JQuery =>
  el('span.mines.mines-sample', { 'aria-hidden': 'true' }, ...[...SAMPLE].map(cellOf)).attr('data-skin', skin);
