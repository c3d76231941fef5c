import type { Result } from '../../core/result.ts';
import { trimmedAverage } from '../../core/stats.ts';
import { formatTime } from '../../platform/format.ts';
import { inLanguage } from '../../platform/language.ts';
import type { Figure } from './figures.ts';

const DNF = 'DNF';

const whyUnfinished = (): string =>
  inLanguage({
    en: 'DNF means “did not finish”: too many of those games were lost or given up. An average can leave out one in 5 or 12, three in 50 and five in 100.',
    pl: 'DNF znaczy „nie ukończono”: zbyt wiele z tych gier przegrano lub porzucono. Średnia może pominąć jedną z 5 lub 12, trzy z 50 i pięć ze 100.',
    pt: 'DNF quer dizer “não terminou”: foram perdidos ou abandonados jogos demais. Uma média pode descartar um em 5 ou 12, três em 50 e cinco em 100.',
    sk: 'DNF znamená „nedokončené“: priveľa z týchto hier bolo prehratých alebo vzdaných. Priemer môže vynechať jednu z 5 alebo 12, tri z 50 a päť zo 100.',
  });

/** The averages of 5, 12, 50 and 100 as labelled figures, where a level is timed and has so many results. */
export function averages(results: readonly Result[]): Figure[] {
  if (results.some(({ score }) => score !== undefined)) return [];
  const label = inLanguage({ en: 'Average of', pl: 'Średnia z', pt: 'Média de', sk: 'Priemer z' });
  const found = [5, 12, 50, 100].flatMap((count): Figure[] => {
    const average = trimmedAverage(results, count);
    return average === undefined ? [] : [[`${label} ${count}`, Number.isFinite(average) ? formatTime(average) : DNF]];
  });
  return found.some(([, value]) => value === DNF) ? [...found, [DNF, whyUnfinished(), 'note']] : found;
}
