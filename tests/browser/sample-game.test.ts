import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newPlayer } from './harness.ts';

/** A copy of the project with each block of code from "Adding a game" added to the file that it names. */
function projectWithSample() {
  const project = mkdtempSync(join(tmpdir(), 'sample-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const entry of readdirSync('.').filter((name) => !/^(\.git|node_modules|dist|docs|tests)$/.test(name)))
    cpSync(entry, join(project, entry), { recursive: true });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  const page = readFileSync('docs/reference/adding-a-game.md', 'utf8');
  const blocks = [...page.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)];
  for (const [, file, code] of blocks) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    appendFileSync(join(project, file), code);
  }
  return { project, files: blocks.map(([, file]) => file) };
}

test('the docs’ sample game is one folder and one line, passes the checks, and is saved, won and replayed', async () => {
  const { project, files } = projectWithSample();
  expect(files.filter((file) => !file.startsWith('src/games/lights/'))).toEqual(['src/app/game-list.ts']);
  for (const [program, ...options] of [
    // First, as it writes the catalogues' types.
    ['vite/bin/vite.js', 'build'],
    ['typescript/bin/tsc'],
    ['@biomejs/biome/bin/biome', 'lint', '--error-on-warnings', ...files],
  ]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('node_modules', program), ...options], {
      cwd: project,
      env: { ...process.env, NODE_ENV: 'production' },
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
  }

  const player = await newPlayer({ reducedMotion: 'reduce' });
  player.server.release(join(project, 'dist'));
  await player.visit('#/');
  await player.page.tap('a[href="#/lights"]');
  await player.until('ready');
  // The two opposite corners with the lamps beside them.
  await player.visit(`#/lights?lit=${0b110_101_011}`);
  await player.press('Lamp 1');
  await player.reload();
  await player.act('pause');
  await player.press('Lamp 9');
  await player.until('won');
  await player.press('Review');
  await player.page.waitForSelector('.replay[data-status=won]');
  expect(await player.page.innerText('.counters')).toContain('2');
});
