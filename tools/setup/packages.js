// Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isInRange, missingPackages, readJson } from './needs.js';

const INSTALL = 'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --global=false';

const project = fileURLToPath(new URL('../../', import.meta.url));
const range = readJson(project, 'package.json').engines.node;

if (!isInRange(process.versions.node, range)) {
  const versions = range.replace(/\^(\d+)(\.\d+)\.0/g, '$1 from $1$2').replace(/>=(\d+)\.0\.0/, '$1 and later');
  console.error(`Pocket Classics needs Node ${versions.replace(/ \|\| /g, ', or ')}.`);
  console.error(`This is Node ${process.versions.node}. Switch to one of those, and run the command again.`);
  process.exitCode = 1;
} else if (missingPackages(project).length > 0) {
  // Standard output stays clean for the engine's answers.
  const { status } = spawnSync(INSTALL, { cwd: project, shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status === 0 ? 0 : 1;
}
