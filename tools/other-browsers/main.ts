import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp } from '../browser/site.ts';
import type { Browser } from './browser.ts';
import { chromium } from './chromium.ts';
import { firefox } from './firefox.ts';
import { stopPrograms } from './programs.ts';
import { CHECKS, runCheck } from './run-check.ts';
import { webkit } from './webkit.ts';

const BROWSERS: Record<string, Browser> = { webkit, firefox, chromium };
const USAGE = `Usage: npm run browsers [webkit|firefox|chromium] [check…] [-- --shots FOLDER]
Checks: ${Object.keys(CHECKS).join(', ')}`;

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments(): { names: string[]; shots?: string } {
  try {
    const { positionals, values } = parseArgs({ allowPositionals: true, options: { shots: { type: 'string' } } });
    const unknown = positionals.find((name) => !Object.hasOwn({ ...BROWSERS, ...CHECKS }, name));
    if (unknown !== undefined) throw new Error(`“${unknown}” is neither a browser nor a check.`);
    return { names: positionals, shots: values.shots };
  } catch (error) {
    return quit(`${(error as Error).message}\n${USAGE}`);
  }
}

const { names, shots } = readArguments();

/** Those that were named, else the usual ones. */
function chosen(among: object, usual: string[]): string[] {
  const named = Object.keys(among).filter((name) => names.includes(name));
  return named.length > 0 ? named : usual;
}

const browsers = chosen(BROWSERS, ['webkit', 'firefox']);
const missing = browsers.flatMap((name) => BROWSERS[name].missing());
if (missing.length > 0)
  quit(`Not installed: ${missing.join(', ')}. On Debian:\n  sudo apt-get install ${missing.join(' ')}`);

const build = buildApp('tools/other-browsers/watched.config.ts');
const scratch = mkdtempSync(join(tmpdir(), 'pocket-classics-browsers-'));
process.on('exit', () => {
  stopPrograms();
  for (const folder of [build, scratch]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

let failures = 0;
for (const name of browsers) {
  const folder = mkdtempSync(join(scratch, name));
  const browser = await BROWSERS[name].launch(folder).catch((error) => quit(`${name} did not start: ${error.message}`));
  console.log(browser.description);
  for (const check of chosen(CHECKS, Object.keys(CHECKS))) {
    const problems = await runCheck(check, browser, { build, folder, shots: shots && resolve(shots, name) });
    console.log(`  ${problems.length > 0 ? 'FAILED' : 'ok    '} ${[check, ...problems].join('\n         ')}`);
    if (problems.length > 0) failures++;
  }
  stopPrograms();
}
console.log(failures > 0 ? `${failures} failed.` : 'All passed.');
process.exit(failures > 0 ? 1 : 0);
