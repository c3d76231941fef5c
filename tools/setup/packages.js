// Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const isMissing = Object.keys({ ...dependencies, ...devDependencies }).some(
  (name) => !existsSync(new URL(`node_modules/${name}/package.json`, root)),
);

if (isMissing) {
  // Standard output stays clean for the engine's answers.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
