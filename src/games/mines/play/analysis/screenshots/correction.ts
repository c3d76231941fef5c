import { section, switchRow } from '../../../../../ui/controls/rows.ts';
import { el } from '../../../../../ui/dom/elements.ts';
import { type Brush, brushKey } from '../../../../../ui/painting/palette.ts';
import { openSheet } from '../../../../../ui/sheets/sheet.ts';
import { t as mines } from '../../../locales/index.ts';
import { analysisBrushes } from '../../../view/analysis/brushes.ts';
import { closeUp } from '../../../view/analysis/cut-out.ts';
import { t } from '../../../view/analysis/locales/index.ts';
import { lookAlikes, type Shot } from './shot.ts';

/** Shows one cell of the picture large, and asks what it is. */
export function askForCorrection(
  shot: Shot,
  cell: number,
  readAs: string,
  signal: AbortSignal,
  onAnswer: (sign: string, isForAll: boolean) => void,
): void {
  const { reading } = shot;
  const count = lookAlikes(shot, cell).length;
  const place = mines.said.place({ row: Math.floor(cell / reading.width) + 1, column: (cell % reading.width) + 1 });
  let isForAll = true;
  const set = (isOn: boolean): void => {
    isForAll = isOn;
  };
  openSheet({ title: t.screenshot.whatIsIt, signal }, (sheet) => {
    const keyOf = (brush: Brush): JQuery => {
      const answer = (): void => {
        sheet.close();
        onAnswer(brush.sign, isForAll);
      };
      return brushKey(brush, answer, sheet.signal).attr('aria-pressed', String(brush.sign === readAs));
    };
    return [
      el('.analysis-close-up', { role: 'img', 'aria-label': place }, closeUp(shot.cutOut, reading, cell)),
      count > 0 && section(undefined, switchRow(t.screenshot.lookAlikes({ count }), { get: () => isForAll, set })),
      el('.palette', { role: 'group', 'aria-label': t.screenshot.whatIsIt }, ...analysisBrushes().map(keyOf)),
    ];
  });
}
