import type { Shape } from '../rules/geometry.ts';
import type { Order } from '../rules/splits.ts';
import { sheetTexts } from '../texts/sheets/index.ts';

export function phaseName({ width, height }: Shape, order: Order, index: number, isLast: boolean): string {
  if (!isLast) return `${sheetTexts.layer[order]} ${index + 1}`;
  return order === 'fringes' ? sheetTexts.lastPart(`${width - index}×${height - index}`) : sheetTexts.lastLayers[order];
}
