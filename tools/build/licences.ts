import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { filesUnder, SOURCE } from '../messages/catalogues.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** A package's name, in a script's import or a stylesheet's address. */
const PACKAGE = /(?:from '|import\('|url\(")((?:@[\w-]+\/)?\w[\w.-]*)['/]/g;

const folderOf = (name: string): string => join(ROOT, 'node_modules', name);

/** Read from the source, as the bundler's own list has neither the workers' packages nor the typeface. */
function packagesUsed(): string[] {
  const files = filesUnder(SOURCE).filter((file) => /\.(ts|css)$/.test(file));
  const names = new Set(
    files.flatMap((file) => [...readFileSync(file, 'utf8').matchAll(PACKAGE)].map(([, name]) => name)),
  );
  for (const name of names) {
    const { dependencies = {} } = JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8'));
    for (const other of Object.keys(dependencies)) if (!other.startsWith('@types/')) names.add(other);
  }
  return [...names].sort();
}

function notice(title: string, folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${title} has no licence file to ship with the build.`);
  return `${title}\n${'='.repeat(title.length)}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

export const licenceNotices = (): string =>
  [notice('Pocket Classics', ROOT), ...packagesUsed().map((name) => notice(name, folderOf(name)))].join('\n\n');

/** Writes the licence of everything that the build holds into its `licences.txt`. */
export const licences = (): Plugin => ({
  name: 'licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceNotices() });
  },
});
