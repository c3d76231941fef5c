import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file of a build, as its address there, in the same order on every system. */
export const filesOf = (build: string): string[] =>
  (readdirSync(build, { recursive: true }) as string[])
    .filter((file) => statSync(join(build, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
