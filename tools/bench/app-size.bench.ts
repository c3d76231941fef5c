import { BUDGETS, type Weights, weigh } from '../browser/weight.ts';
import { withApp } from '../browser/with-app.ts';
import { report } from './report.ts';

const WORK: Record<keyof Weights, string> = {
  home: 'HTML, CSS and JS of the home screen, gzipped',
  code: 'All HTML, CSS and JS in four languages, gzipped',
  noScriptPage: 'The largest no-script page with its stylesheet, gzipped',
  precached: 'Everything precached',
};
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

await withApp(async ({ build, newPlayer }) => {
  const weights = await weigh(build, await newPlayer());
  for (const part of Object.keys(WORK) as (keyof Weights)[]) {
    const beside = 'PROXX, one game: 100 kB gzipped in all (published)';
    report({
      work: WORK[part],
      ours: kB(weights[part]),
      beside,
      target: kB(BUDGETS[part]),
      met: weights[part] <= BUDGETS[part],
    });
  }
});
