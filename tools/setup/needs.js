// Plain JavaScript, as it runs before anything is installed.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ os?: string[], cpu?: string[], optional?: boolean, optionalDependencies?: object }} LockedPackage */

/** @type {(project: string, file: string) => any} */
export const readJson = (project, file) => JSON.parse(readFileSync(join(project, file), 'utf8'));

/**
 * Reads only ranges of the form `^1.2.0 || >=3.4.0`.
 * @type {(version: string, range: string) => boolean}
 */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split(' || ').some((part) => {
    const [leastMajor, leastMinor] = part.replace(/^\D+/, '').split('.').map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith('>=');
  });
}

/**
 * The packages that are not installed, or that lack their native part for this computer. npm leaves that out
 * without a word when it runs under a Node that the part does not support.
 * @type {(project: string) => string[]}
 */
export function missingPackages(project) {
  const { dependencies, devDependencies } = readJson(project, 'package.json');
  /** @type {Record<string, LockedPackage>} */
  const locked = readJson(project, 'package-lock.json').packages;
  /** @type {(path: string) => boolean} */
  const isInstalled = (path) => existsSync(join(project, path, 'package.json'));
  /** @type {(path: string) => boolean} */
  const isForThisComputer = (path) => {
    const { os = [], cpu = [] } = locked[path] || {};
    return os.includes(process.platform) && cpu.includes(process.arch);
  };
  /** @type {(path: string) => boolean} */
  const lacksNativePart = (path) => {
    const parts = Object.keys(locked[path].optionalDependencies || {})
      .flatMap((name) => [`${path}/node_modules/${name}`, `node_modules/${name}`])
      .filter(isForThisComputer);
    // There may be one for each C library, of which npm installs one.
    return parts.length > 0 && !parts.some(isInstalled);
  };
  const named = Object.keys({ ...dependencies, ...devDependencies }).map((name) => `node_modules/${name}`);
  return [
    ...named.filter((path) => !isInstalled(path)),
    ...Object.keys(locked).filter((path) => !locked[path].optional && isInstalled(path) && lacksNativePart(path)),
  ];
}
