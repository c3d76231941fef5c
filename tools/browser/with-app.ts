import { rmSync } from 'node:fs';
import type { BrowserContextOptions } from 'playwright-core';
import { launchChromium } from '../setup/chromium.ts';
import { newPhone, Player } from './player.ts';
import { buildApp, startSite } from './site.ts';

export interface App {
  build: string;
  /** A tab on a new phone, with no service worker unless the options allow one. */
  newPlayer(options?: BrowserContextOptions): Promise<Player>;
}

/** Builds and serves the app, with a browser, for as long as `measure` takes. */
export async function withApp(measure: (app: App) => Promise<void>): Promise<void> {
  const build = buildApp();
  const site = await startSite(build);
  const browser = await launchChromium();
  const newPlayer = async (options?: BrowserContextOptions): Promise<Player> =>
    Player.inNewTab(await newPhone(browser, { serviceWorkers: 'block', ...options }), site.url);
  try {
    await measure({ build, newPlayer });
  } finally {
    await browser.close();
    await site.stop();
    rmSync(build, { recursive: true });
  }
}
