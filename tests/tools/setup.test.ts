import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { satisfies } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';
import { isInRange, missingPackages } from '../../tools/setup/needs.js';

function projectWith(files: Record<string, object>) {
  const folder = mkdtempSync(join(tmpdir(), 'project-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), JSON.stringify(content));
  }
  return folder;
}

test('the range of Node versions is exactly what all locked packages support', () => {
  const ranges = Object.entries(packages).flatMap(([path, locked]) => (path && locked.engines?.node) || []);
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const isSupported = ranges.every((range) => satisfies(version, range));
      expect([satisfies(version, engines.node), isInRange(version, engines.node)], version).toEqual([
        isSupported,
        isSupported,
      ]);
    }
  }
  expect(readFileSync('README.md', 'utf8')).toContain(engines.node);
});

test('another Node is refused before anything is installed', () => {
  const folder = projectWith({
    'package.json': { type: 'module', engines: { node: '^97.19.0 || >=99.0.0' }, dependencies: { absent: '1' } },
  });
  cpSync('tools/setup', join(folder, 'tools/setup'), { recursive: true });
  const run = spawnSync(process.execPath, ['tools/setup/packages.js'], { cwd: folder, encoding: 'utf8' });
  expect([run.status, run.stdout, existsSync(join(folder, 'node_modules'))]).toEqual([1, '', false]);
  expect(run.stderr).toContain(`needs Node 97 from 97.19, or 99 and later.\nThis is Node ${process.versions.node}.`);
});

test('a package without its native part for this computer counts as missing', () => {
  const here = { optional: true, os: [process.platform], cpu: [process.arch] };
  const project = {
    'package.json': { devDependencies: { bundler: '1' } },
    'package-lock.json': {
      packages: {
        'node_modules/bundler': {},
        'node_modules/core': { optionalDependencies: { glibc: '1', musl: '1', elsewhere: '1' } },
        'node_modules/glibc': here,
        'node_modules/musl': here,
        'node_modules/elsewhere': { ...here, os: ['another'] },
      },
    },
  };
  const missingWith = (...names: string[]) =>
    missingPackages(
      projectWith({
        ...project,
        ...Object.fromEntries(names.map((name) => [`node_modules/${name}/package.json`, {}])),
      }),
    );
  expect(missingWith()).toEqual(['node_modules/bundler']);
  expect(missingWith('bundler', 'core', 'elsewhere')).toEqual(['node_modules/core']);
  expect(missingWith('bundler', 'core', 'musl')).toEqual([]);
  expect(missingPackages('.')).toEqual([]);
});
