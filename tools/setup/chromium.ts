import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const onPath = (names: readonly string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export const findChromium = (): string | undefined =>
  [process.env.CHROME_BIN ?? '', ...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

/** Debian's build as root, otherwise Playwright's. */
export function installChromium(): void {
  const run = (command: string): unknown =>
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (process.getuid?.() === 0) run('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findChromium()) run('npx playwright-core install chromium');
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_BIN.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
