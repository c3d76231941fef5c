import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function lint(path: string, source: string, others = {}) {
  const project = mkdtempSync(join(tmpdir(), 'lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const setting of ['biome.json', '.gitignore', 'tools/lint'])
    cpSync(setting, join(project, setting), { recursive: true });
  for (const [file, text] of Object.entries({ [path]: source, ...others })) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
  }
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
  ['src/games/mines/a.ts', "export * from '../snake/settings.ts';", 'No game imports another'],
  ['src/games/mines/view/a.ts', "export * from '../../snake/index.ts';", 'No game imports another'],
  ['src/games/mines/play/deep/a.ts', "export * from '../../../snake/rules/rules.ts';", 'No game imports another'],
  ['src/app/home/a.ts', "export * from '../../games/mines/rules/rules.ts';", 'only by its card'],
  ['src/games/new/rules/a.ts', "export * from 'jquery';", 'know no DOM'],
  ['src/games/new/formats/a.ts', 'export const a = document.title;', 'know no DOM'],
  ['src/games/new/rules/a.ts', "export type * from '../solver/a.ts';", 'In a game'],
  ['src/games/new/solver/a.ts', "export * from '../formats/a.ts';", 'In a game'],
  ['src/games/new/formats/a.ts', "export * from '../settings.ts';", 'In a game'],
  ['src/games/new/view/a.ts', "export * from '../play/engine.ts';", 'In a game'],
  ['src/games/new/view/a.ts', "export type * from '../../../core/runner.ts';", 'only draws'],
  ['src/games/new/play/a.ts', "export * from '../game.ts';", 'In a game'],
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

test('a circle of imports is refused, even one of types alone', () => {
  const importing = (other: string, name: string) =>
    `import type { ${other} } from './${other}.ts';\nexport type ${name} = { other?: ${other} };`;
  const { status, stderr } = lint('src/ui/One.ts', importing('Two', 'One'), {
    'src/ui/Two.ts': importing('One', 'Two'),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('noImportCycles')]);
});

test('every game has each file that the architecture page lists for a game', () => {
  const [table] = /### Inside a game.*?\|\n\n/s.exec(readFileSync('docs/architecture.md', 'utf8'));
  const listed = [...table.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, names]) => names.replaceAll('`', '').split(', '));
  expect(listed).toContain('view/renderer.ts');
  const wanted = readdirSync('src/games').flatMap((game) => listed.map((file) => join('src/games', game, file)));
  expect(wanted.filter((file) => !existsSync(file))).toEqual([]);
});
