import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function lint(path: string, source: string) {
  const project = mkdtempSync(join(tmpdir(), 'lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const setting of ['biome.json', '.gitignore', 'tools/lint'])
    cpSync(setting, join(project, setting), { recursive: true });
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), source);
  return spawnSync(process.execPath, [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', path], {
    cwd: project,
    encoding: 'utf8',
  });
}

test.each([
  ['src/core/a.ts', "export * from '../platform/audio.ts';", 'know no DOM'],
  ['src/platform/a.ts', "export * from '../ui/dom.ts';", 'one way'],
  ['src/ui/a.ts', "export * from '../games/mines/rules.ts';", 'one way'],
  ['src/games/mines/a.ts', "export * from '../../app/router.ts';", 'one way'],
  ['src/games/mines/a.ts', "export * from '../snake/rules.ts';", 'No game imports another'],
  ['src/games/mines/view/a.ts', "export * from '../../snake/rules.ts';", 'No game imports another'],
  ['src/games/mines/rules.ts', "export * from 'jquery';", 'know no DOM'],
  ['src/games/mines/solver/a.ts', 'export const a = Math.random();', 'no Math.random'],
  ['src/games/mines/solver/a.ts', 'export const a = performance.now();', 'performance'],
])('%s may not hold %s', (path, source, reason) => {
  const { status, stderr } = lint(path, source);
  expect(status).toBe(1);
  expect(stderr).toContain(reason);
});

test('a view may use its own rules and the shared pieces', () => {
  expect(
    lint('src/games/mines/view/a.ts', "export * from '../rules.ts';\nexport * from '../../../ui/dom.ts';").status,
  ).toBe(0);
});
