import { rmSync } from 'node:fs';
import type { BrowserContextOptions } from 'playwright-core';
import { newPhone, Player } from '../browser/player.ts';
import { buildApp, startSite } from '../browser/site.ts';
import { launchChromium } from '../setup/chromium.ts';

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

export async function slowDown(player: Player, rate: number): Promise<void> {
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Sets `window.shown` to a promise of the time, on the page's clock, of the first frame with `selector` in it. */
export const watchFor = (selector: string): string => `
  void (window.shown = new Promise((resolve) => requestAnimationFrame(function look() {
    if (!document.querySelector(${JSON.stringify(selector)})) return requestAnimationFrame(look);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(0);
  })));`;

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
