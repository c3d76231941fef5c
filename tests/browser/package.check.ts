import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe } from 'vitest';
import { testCommand } from './command.ts';

const checkout = process.cwd();

/** As in a user's shell. Vitest's NODE_ENV would make a development build, and `npm run` hands down its own prefix. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_config_(\w+_)?prefix)$/.test(name)),
);
const npm = (cwd: string, ...words: string[]) => execFileSync('npm', words, { cwd, env, stdio: 'pipe' });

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
    ['globally', ['--global'], 'bin'],
  ])('installed %s', (_, options, commands) => {
    testCommand((folder) => {
      npm(folder, 'install', '--no-audit', '--prefix', folder, ...options, source(folder));
      return join(folder, commands, 'pocket-classics');
    });
  });
});
