import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The path of a file of the optional test data beside the project, or undefined, with a notice, where it is absent. */
export function sharedData(name: string) {
  const path = resolve(import.meta.dirname, '../../shared/data', name);
  if (existsSync(path)) return path;
  console.warn(`Skipping the tests that need ../shared/data/${name}: it is absent.`);
  return undefined;
}

export const readJsonLines = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
