import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { Player, SCREENS } from '../../tools/browser/player.ts';
import { startSite } from '../../tools/browser/site.ts';
import { CHROMIUM_FLAGS, findChromiumForTests } from '../../tools/setup/chromium.ts';
import { begin, database, expectResults, finish, win } from './steps.ts';

/** What the app promises: this long after a game, it is safe. */
const GRACE = 2000;

/** Starts a browser on a profile that stays on disk. */
async function openProfile(profile: string, site: string) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromiumForTests(),
    args: CHROMIUM_FLAGS,
    viewport: SCREENS.upright,
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  onTestFinished(() => context.close());
  const player = await Player.inNewTab(context, site);
  const devtools = await context.browser().newBrowserCDPSession();
  const kill = async () => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const closed = context.waitForEvent('close');
    // The helpers first: the storage process would flush on seeing the browser go.
    for (const { id } of processInfo.toSorted((a, b) => Number(a.type === 'browser') - Number(b.type === 'browser'))) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
    }
    await closed;
  };
  return { player, kill };
}

test('a killed browser keeps every finished game, the settings and the one in progress, and brings back nothing that ended', async () => {
  const site = await startSite(inject('build'));
  const profile = mkdtempSync(join(tmpdir(), 'pocket-classics-profile-'));
  onTestFinished(async () => {
    await site.stop();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });

  let { player, kill } = await openProfile(profile, site.url);
  const killAndReopen = async () => {
    // By the page's own timers, and then behind the writes that it has begun, so that a busy machine loses no race.
    await player.page.evaluate((time) => new Promise((resolve) => setTimeout(resolve, time)), GRACE);
    await database(player);
    await kill();
    ({ player, kill } = await openProfile(profile, site.url));
  };
  for (let games = 0; games < 8; games++) await win(player);
  await begin(player);
  await player.page.click(cellAt('2,0'), { button: 'right' });
  await killAndReopen();

  await player.visit('#/mines');
  await player.page.waitForSelector('[data-status=paused] [data-state=flag]', { state: 'attached' });
  await finish(player);
  await player.visit('#/settings');
  await player.page.getByRole('radio', { name: 'Dark' }).check();
  await killAndReopen();

  await expectResults(player, 9);
  expect(await player.page.locator('a[data-result]').count()).toBe(9);
  expect(await player.attribute('html', 'data-theme')).toBe('dark');
  await player.visit('#/');
  expect(await player.page.getByText('Continue').count()).toBe(0);
  expect(player.errors).toEqual([]);
});
