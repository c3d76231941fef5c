import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const onPath = (names: readonly string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export const findChromium = (): string | undefined =>
  [process.env.CHROME_BIN ?? '', ...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

/** Chromium without its windows, in which a new tab costs little more than half. */
export const findChromiumForTests = (): string | undefined =>
  [process.env.CHROME_BIN ?? '', ...onPath(HEADLESS_SHELLS)].find(existsSync) ?? findChromium();

/** Debian's build as root, otherwise Playwright's. */
export function installChromium(): void {
  const run = (command: string): unknown =>
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (process.getuid?.() === 0) {
    run('apt-get update -qq && apt-get install -y -qq chromium');
    // Apart, as older releases of Debian lack it.
    run('apt-get install -y -qq chromium-headless-shell');
  }
  if (!findChromium()) run('npx playwright-core install chromium');
}

/** Each new window would start three processes that no page uses, at two fifths of the cost of a short test. */
const NEEDLESS_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Chromium heeds only the last list, so this repeats what matters of Playwright's own. */
const FEATURES_OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const CHROMIUM_FLAGS: string[] = [
  '--disable-gpu',
  '--disable-quic',
  `--disable-features=${[...FEATURES_OFF_IN_PLAYWRIGHT, ...NEEDLESS_FEATURES]}`,
];

export function launchChromium(executablePath = findChromium()): Promise<Browser> {
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_BIN.');
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}
