import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findChromiumForTests, installChromium } from './chromium.ts';

if (!findChromiumForTests()) installChromium();
const hasBrowser = findChromiumForTests() !== undefined;

const vitest = fileURLToPath(new URL('../../node_modules/vitest/vitest.mjs', import.meta.url));
const projects = hasBrowser ? [] : ['--project=!browser'];
const { status } = spawnSync(process.execPath, [vitest, 'run', ...projects, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;

if (!hasBrowser) {
  console.error('Skipped the tests in tests/browser: no Chrome or Chromium was found, and none could be installed.');
  if (process.env.CI) process.exitCode = 1;
}
