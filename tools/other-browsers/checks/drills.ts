import { cellAt } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Surroundings } from '../check.ts';

export async function drills(tab: Tab, { capture }: Surroundings): Promise<void> {
  for (const game of ['slide', 'snake']) {
    await tab.visit(`#/drills?game=${game}`);
    await tab.waitAndTap('[data-status=ready] [data-action=hint]');
    await tab.see('[data-verdict]');
    await capture(`drills-${game}`);
  }

  await tab.visit('#/drills?game=mines&mode=climb&seed=1');
  await tab.waitAndTap('[data-status=ready] [data-action=hint]');
  const answer = await tab.attribute('[data-mark=safe]', 'data-cell');
  await tab.act('new');
  await tab.waitAndTap('.round-card button');
  await tab.waitAndTap(`[data-status=ready] ${cellAt(answer)}`);
  await tab.see('[data-verdict=solved]');
  await capture('drills-solved');
}
