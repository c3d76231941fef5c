import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { filesOf } from '../build/files.ts';

const TESTS = new URL('../../tests/', import.meta.url);

/** A page, a mock or a stubbed global would outlast its file. */
const NEEDS_ISOLATION = /@vitest-environment|vi\.(mock|stubGlobal|resetModules)\(/;

/** The test files that need no browser: those that may share a process and its modules, and those that may not. */
export function unitFiles(): { shared: string[]; isolated: string[] } {
  const files = { shared: [] as string[], isolated: [] as string[] };
  // A build reads the same configuration, and needs no tests.
  if (!existsSync(TESTS)) return files;
  for (const file of filesOf(fileURLToPath(TESTS))) {
    if (!file.endsWith('.test.ts') || file.startsWith('browser/')) continue;
    const needsIsolation = NEEDS_ISOLATION.test(readFileSync(new URL(file, TESTS), 'utf8'));
    files[needsIsolation ? 'isolated' : 'shared'].push(`tests/${file}`);
  }
  return files;
}
