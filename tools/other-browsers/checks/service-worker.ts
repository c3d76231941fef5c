import { rmSync } from 'node:fs';
import { SMALL_FIELD } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import { buildApp } from '../../browser/site.ts';
import type { Tab } from '../../browser/tab.ts';
import { waitFor } from '../../browser/wait.ts';
import type { Check, Surroundings } from '../check.ts';

const cached = (tab: Tab): Promise<boolean> =>
  waitFor('the service worker', () => tab.evaluate(() => navigator.serviceWorker.controller !== null));

/** The same check, with the site gone after the first visit. */
export const withoutSite =
  (check: Check): Check =>
  async (tab, surroundings) => {
    await cached(tab);
    await surroundings.server.stop();
    await tab.reload();
    await check(tab, surroundings);
  };

export async function everyGame(tab: Tab): Promise<void> {
  await tab.visit('#/mines?width=9&height=9&mines=10');
  await tab.waitAndTap(cellAt('4,4'));
  await tab.until('playing');
  await tab.visit('#/slide?tiles=1,2,3,4,5,6,0,7,8');
  await tab.act('hint');
  await tab.see('[data-hinted]');
  await tab.visit(SMALL_FIELD);
  await tab.see('[data-head]');
  await tab.visit('nojs/');
  await tab.see('[data-mode=dig]');
}

export async function update(tab: Tab, { server }: Surroundings): Promise<void> {
  await cached(tab);
  const next = buildApp('tests/browser/next-release.config.ts');
  try {
    server.release(next);
    await tab.reload();
    await tab.see('html:not([data-next]) [data-action=update]');
    await server.stop();
    await tab.act('update');
    await tab.see('html[data-next] .home');
  } finally {
    rmSync(next, { recursive: true });
  }
}
