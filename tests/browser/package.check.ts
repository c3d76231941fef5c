import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { bin } from '../../package.json';
import { testCommand } from './command.ts';

const checkout = process.cwd();
const isWindows = process.platform === 'win32';

/** As in a user's shell. Vitest's NODE_ENV would make a development build, and `npm run` hands down its own prefix. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_config_(\w+_)?prefix)$/.test(name)),
);
// By its script, as on Windows `npm` is a batch file, which only a shell can run.
const npm = (cwd: string, ...words: string[]) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...words], { cwd, env, stdio: 'pipe' });

function pack(folder: string) {
  npm(checkout, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

describe.each([
  ['the tarball', pack],
  ['the git URL of the latest commit', () => `git+${pathToFileURL(checkout)}`],
])('from %s', (_, source) => {
  describe.each([
    ['locally', [], 'node_modules/.bin'],
    ['globally', ['--global'], isWindows ? '' : 'bin'],
  ])('installed %s', (_, options, commands) => {
    testCommand((folder) => {
      npm(folder, 'install', '--no-audit', '--prefix', folder, ...options, source(folder));
      const command = join(folder, commands, 'pocket-classics');
      if (!isWindows) return [command];
      // A server that a batch file started would outlive it, so the file's script is run in its place.
      expect(readFileSync(`${command}.cmd`, 'utf8')).toContain('cli.js');
      return [process.execPath, join(folder, 'node_modules/pocket-classics', bin['pocket-classics'])];
    });
  });
});
