import { expect, inject, test } from 'vitest';
import { BUDGETS, weigh } from '../../tools/browser/weight.ts';
import { newPlayer } from './harness.ts';

test.each(['en-GB', 'pl-PL'])('the build keeps to its budgets for a player in %s', async (locale) => {
  const weights = await weigh(inject('build'), await newPlayer({ locale }));
  for (const [part, budget] of Object.entries(BUDGETS)) expect.soft(weights[part], part).toBeLessThanOrEqual(budget);
});
