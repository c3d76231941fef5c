import { clamp } from '../../../core/clamp.ts';
import { formatPercent } from '../../../platform/format.ts';

/** Never rounds a risk to a certainty. */
export const percentOf = (odds: number): number =>
  odds === 0 || odds === 1 ? odds * 100 : clamp(Math.round(odds * 100), 1, 99);

export const formatOdds = (odds: number, estimated = false): string =>
  (estimated ? '~' : '') + formatPercent(percentOf(odds) / 100);
