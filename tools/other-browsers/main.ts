import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp } from '../browser/site.ts';
import type { Browser } from './driver.ts';
import { firefox } from './firefox.ts';
import { watchErrorsIn } from './page-errors.ts';
import { playScene, SCENES, sizeAsPhone } from './play-scene.ts';
import { stopPrograms } from './programs.ts';
import { webkit } from './webkit.ts';

const BROWSERS: Record<string, Browser> = { webkit, firefox };
const USAGE = `Usage: npm run browsers [webkit|firefox] [scene…] [-- --shots FOLDER]
Scenes: ${Object.keys(SCENES).join(', ')}`;

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments(): { names: string[]; shots?: string } {
  try {
    const { positionals, values } = parseArgs({ allowPositionals: true, options: { shots: { type: 'string' } } });
    const unknown = positionals.find((name) => !Object.hasOwn({ ...BROWSERS, ...SCENES }, name));
    if (unknown !== undefined) throw new Error(`“${unknown}” is neither a browser nor a scene.`);
    return { names: positionals, shots: values.shots };
  } catch (error) {
    return quit(`${(error as Error).message}\n${USAGE}`);
  }
}

const { names, shots } = readArguments();

/** Those that were named, else all. */
function chosen(among: object): string[] {
  const named = Object.keys(among).filter((name) => names.includes(name));
  return named.length > 0 ? named : Object.keys(among);
}

const missing = chosen(BROWSERS).flatMap((name) => BROWSERS[name].missing());
if (missing.length > 0)
  quit(`Not installed: ${missing.join(', ')}. On Debian:\n  sudo apt-get install ${missing.join(' ')}`);

const build = buildApp();
const scratch = mkdtempSync(join(tmpdir(), 'pocket-classics-browsers-'));
process.on('exit', () => {
  stopPrograms();
  for (const folder of [build, scratch]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
watchErrorsIn(build);

let failures = 0;
for (const name of chosen(BROWSERS)) {
  const folder = mkdtempSync(join(scratch, name));
  const driver = await BROWSERS[name].launch(folder).catch((error) => quit(`${name} did not start: ${error.message}`));
  console.log(`${driver.version}, at ${await sizeAsPhone(driver)}, by ${driver.pointerType} and keys`);
  for (const scene of chosen(SCENES)) {
    const problems = await playScene(scene, { driver, build, folder, shots: shots && resolve(shots, name) });
    console.log(`  ${problems.length > 0 ? 'FAILED' : 'ok    '} ${[scene, ...problems].join('\n         ')}`);
    if (problems.length > 0) failures++;
  }
  stopPrograms();
}
console.log(failures > 0 ? `${failures} failed.` : 'All passed.');
process.exit(failures > 0 ? 1 : 0);
