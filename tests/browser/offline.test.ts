import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { newPlayer, offlinePlayer, secondTab } from './harness.ts';
import { begin, finish } from './steps.ts';

/** The build as a next release would change it: every script and style under a new name, and the page marked. */
function nextRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inject('build'), folder, { recursive: true });
  const code = readdirSync(join(folder, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  for (const file of ['index.html', 'sw.js', ...code.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8').replace('<html', '<html data-next');
    writeFileSync(
      join(folder, file),
      code.reduce((edited, name) => edited.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of code) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  return folder;
}

const isNext = ({ page }) => page.locator('html[data-next]').count();
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());

test.each(['/', '/some/folder/'])('after one visit to %s every screen works with the server gone', async (path) => {
  const player = await offlinePlayer({ path, locale: 'pl-PL' });
  const failed: string[] = [];
  player.page.on('requestfailed', (request) => failed.push(request.url()));
  for (const route of ['#/mines', '#/slide', '#/snake', '#/records', '#/daily', '#/settings'])
    await player.visit(route);
  expect(await player.page.innerText('h1')).toBe('Ustawienia');
  const files = readdirSync(inject('build'), { recursive: true }).filter(
    (file) => /\.\w+$/.test(file) && file !== 'sw.js',
  );
  const statuses = await player.page.evaluate(
    (all) => Promise.all(all.map(async (file) => (await fetch(file)).status)),
    files,
  );
  expect([new Set(statuses), failed]).toEqual([new Set([200]), []]);
});

test('an update that arrives in mid-game reloads no page in play, and the old tab keeps working', async () => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  await player.visit('#/');
  await player.cached();
  await player.page.evaluate(() => caches.open('another app'));
  await begin(player);

  player.server.release(nextRelease());
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => player.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
    .toBe(true);
  await player.server.stop();

  const other = await secondTab(player);
  await other.visit('#/');
  await other.press('Update');
  await other.page.waitForSelector('html[data-next] main');
  expect([await isNext(player), await player.status()]).toEqual([0, 'playing']);
  await finish(player);
  await player.visit('#/snake');
  await player.page.waitForSelector('canvas');

  await other.page.close();
  await player.visit('#/');
  await player.press('Update');
  await player.page.waitForSelector('html[data-next] main');
  await expect
    .poll(async () => (await cacheNames(player)).sort())
    .toEqual(['another app', expect.stringContaining('pocket-classics')]);
});

test('the browser finds the app installable, with its icons and a shortcut to each game', async () => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  await player.visit('#/');
  await player.cached();
  const { errors, data } = await player.devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await player.devtools.send('Page.getInstallabilityErrors');
  expect([errors, installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([[], []]);
  const manifest = JSON.parse(data);
  expect(manifest).toEqual(JSON.parse(readFileSync('manifest.webmanifest', 'utf8')));
  const icons = [manifest, ...manifest.shortcuts].flatMap((owner) => owner.icons);
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(inject('build'), src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
