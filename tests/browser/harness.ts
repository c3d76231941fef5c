import { createHash } from 'node:crypto';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, inject, onTestFinished } from 'vitest';
import { newPhone, Player } from '../../tools/browser/player.ts';
import { startSite } from '../../tools/browser/site.ts';
import { findChromiumForTests, launchChromium } from '../../tools/setup/chromium.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium(findChromiumForTests());
});
afterAll(() => browser.close());

/** Makes the app's own chance repeatable: each page load draws from the next of a fixed series of seeds. */
function seedChance(seed: number) {
  let state = seed;
  try {
    const loads = Number(window.name || 0) + 1;
    window.name = String(loads);
    state += loads * 10_007;
  } catch {}
  crypto.getRandomValues = (values) => {
    for (let index = 0; index < values.length; index++) values[index] = Math.imul(++state, 0x9e3779b1) >>> 0;
    return values;
  };
}

// From the test's name, so that a test gets the same boards alone as among the others.
let nextSeed: () => number;
beforeEach(({ task }) => {
  let tabs = 0;
  nextSeed = () => createHash('sha256').update(`${task.name} ${++tabs}`).digest().readUInt32BE();
});

async function watchedTab(context, site) {
  const player = await Player.inNewTab(context, site);
  await player.page.addInitScript(seedChance, nextSeed());
  onTestFinished(() => expect(player.errors).toEqual([]));
  return player;
}

interface Options extends BrowserContextOptions {
  /** The folder that the app is served from. */
  path?: string;
  /** For `stopTime`. Timers and frames that were asked for before the clock was faked would keep to real time. */
  hasFakeClock?: boolean;
}

/** A new phone with the production build served to it. The test fails on any error in the page. */
export async function newPlayer({ path, hasFakeClock, ...options }: Options = {}) {
  const site = await startSite(inject('build'), path);
  const context = await newPhone(browser, { serviceWorkers: 'block', ...options });
  onTestFinished(async () => {
    await context.close();
    await site.stop();
  });
  if (hasFakeClock) await context.clock.install();
  return Object.assign(await watchedTab(context, site.url), { server: site });
}

/** A phone that has seen the home screen once, after which the server is gone. */
export async function offlinePlayer(options: Options = {}) {
  const player = await newPlayer({ serviceWorkers: 'allow', ...options });
  await player.visit('#/');
  await player.cached();
  await player.server.stop();
  await player.page.context().setOffline(true);
  await player.reload();
  return player;
}

export const secondTab = (player: Player) => watchedTab(player.page.context(), player.site);
