import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { bin } from '../../package.json';
import { packages } from '../../package-lock.json';
import { testCommand } from './command.ts';

// The command beside the tests' build. `npm run check-package` holds real installs to the same tests.
testCommand((folder) => {
  const dependencies = Object.keys(packages).filter((path) => packages[path].inBundle);
  for (const part of ['package.json', 'tools/server', ...dependencies])
    cpSync(part, join(folder, part), { recursive: true });
  cpSync(inject('build'), join(folder, 'dist'), { recursive: true });
  return [process.execPath, join(folder, bin['pocket-classics'])];
});
