import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.ts';
const folder = new URL('./', import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const prefixes = process.argv.slice(2);
const chosen = known.filter((name) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)));

if (chosen.length === 0) {
  console.error(`No such benchmark. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(name + SUFFIX, folder));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
