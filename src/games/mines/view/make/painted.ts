import { el } from '../../../../ui/dom/elements.ts';
import type { Brush } from '../../../../ui/painting/palette.ts';
import { t as mines } from '../../locales/index.ts';
import { SILENT } from '../../rules/clues.ts';
import { boardOfDraft, type Draft, SIGNS } from '../../rules/draft.ts';
import { fieldOf } from '../../rules/geometry.ts';
import { COVERED, OPEN, rules, type State } from '../../rules/rules.ts';
import { givenSetup } from '../../rules/setup.ts';
import type { Aids, CellLook } from '../board/looks.ts';
import { coveredTile, openTile, swatchOf } from '../brushes.ts';
import { t } from './locales/index.ts';

// A draft lies on a field with no holes, so that a hole can be painted over.

export function stateOfDraft(draft: Draft): State {
  const { mines: laid, numbers, open } = boardOfDraft(draft);
  const signs = [...draft.signs];
  return {
    ...rules.start(givenSetup({ ...fieldOf(draft), mines: laid })),
    cells: Uint8Array.from(signs, (sign, cell) => (open[cell] || sign === SIGNS.hole ? OPEN : COVERED)),
    numbers: numbers.map((number, cell) => (signs[cell] === SIGNS.hole ? SILENT : number)),
  };
}

/** Returns the way to show a draft's mines and holes. */
export function draftAids(): (draft: Draft) => Aids {
  const looks: Record<string, CellLook | undefined> = {
    [SIGNS.mine]: { state: 'covered', className: 'mine', text: '', label: mines.cell.mine },
    [SIGNS.hole]: { state: 'open', className: 'painted-hole', text: '', label: t.brushes.hole },
  };
  return ({ signs }) => ({ ownLook: (cell) => looks[signs[cell]] });
}

export const draftBrushes = (): Brush[] => [
  { sign: SIGNS.mine, label: t.brushes.mine, keys: ['m', '*'], swatch: swatchOf(() => coveredTile().addClass('mine')) },
  { sign: SIGNS.open, label: t.brushes.open, keys: ['o'], swatch: swatchOf(() => openTile(0).addClass('n1 sample')) },
  {
    sign: SIGNS.hole,
    label: t.brushes.hole,
    keys: ['h'],
    swatch: swatchOf(() => el('span.painted-hole', { 'data-state': 'open' })),
  },
  { sign: SIGNS.covered, label: t.brushes.covered, keys: ['c', 'Delete'], swatch: swatchOf(coveredTile) },
];
