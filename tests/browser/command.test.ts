import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';
import { bin } from '../../package.json';
import { testCommand } from './command.ts';

// The command beside the tests' build. `npm run check-package` holds real installs to the same tests.
testCommand((folder) => {
  for (const part of ['package.json', 'tools/server']) cpSync(part, join(folder, part), { recursive: true });
  cpSync(inject('build'), join(folder, 'dist'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return join(folder, bin['pocket-classics']);
});
