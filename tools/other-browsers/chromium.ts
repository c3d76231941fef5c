import { newPhone, Player, SCREENS } from '../browser/player.ts';
import { findChromium, launchChromium } from '../setup/chromium.ts';
import type { Browser } from './browser.ts';

/** For comparison: a check that fails here too is not about the other browser. */
export const chromium: Browser = {
  missing: () => (findChromium() ? [] : ['chromium']),

  async launch() {
    const browser = await launchChromium();
    const { width, height } = SCREENS.upright;
    return {
      description: `Chromium ${browser.version()}, at ${width}×${height}, by touch and keys`,
      async openTab(site) {
        for (const context of browser.contexts()) await context.close();
        return Player.inNewTab(await newPhone(browser), site);
      },
    };
  },
};
