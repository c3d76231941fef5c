import type { Result } from '../../core/result.ts';
import { LONGEST_AVERAGE, trimmedAverage } from '../../core/stats.ts';
import { formatExactTime } from '../../platform/format.ts';
import { t } from '../locales/index.ts';
import type { Figure } from './figures.ts';

const DNF = 'DNF';

/** The averages of 5, 12, 50 and 100 as labelled figures, where a level is timed and has so many results. */
export function averages(results: readonly Result[]): Figure[] {
  if (results.some(({ score }) => score !== undefined)) return [];
  const found = [5, 12, 50, LONGEST_AVERAGE].flatMap((count): Figure[] => {
    const average = trimmedAverage(results, count);
    return average === undefined
      ? []
      : [[t.averages.of({ count }), Number.isFinite(average) ? formatExactTime(average) : DNF]];
  });
  // To say it once is enough.
  const unfinished = found.find(([, value]) => value === DNF);
  const shown = found.filter((figure) => figure[1] !== DNF || figure === unfinished);
  return unfinished ? [...shown, [DNF, t.averages.unfinished, 'note']] : shown;
}
