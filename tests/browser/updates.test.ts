import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import type { Player } from '../../tools/browser/player.ts';
import { buildApp, type Quirk } from '../../tools/browser/site.ts';
import { filesOf } from '../../tools/build/files.ts';
import { newPlayer, secondTab } from './harness.ts';
import { cutShort, ENTRY, lacking, pageFrom, pageInPlaceOf, read, withSnippets } from './hosts.ts';
import { begin, finish } from './steps.ts';

const first = inject('build');
let next: string;
beforeAll(() => {
  next = buildApp('tests/browser/next-release.config.ts');
});
afterAll(() => rmSync(next, { recursive: true }));

const isNext = async ({ page }: Player) => (await page.locator('html[data-next]').count()) > 0;
const cacheNames = ({ page }: Player) => page.evaluate(() => caches.keys());

async function installed(quirk?: Quirk) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  player.server.release(first, quirk);
  await player.visit('#/');
  await player.cached();
  return player;
}

/** Has the browser look for an update, and says how its download ended: `installed` or `redundant`. */
const download = ({ page }: Player) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });

async function takeUpdate(player: Player) {
  await player.press('Update');
  await player.page.waitForSelector('html[data-next] main');
}

async function expectToPlayOffline(player) {
  await player.server.stop();
  await player.visit('#/');
  await player.reload();
  await player.visit('#/snake');
  await player.page.waitForSelector('canvas');
  await player.visit('#/settings');
  await player.page.waitForSelector('[data-action=export]');
}

/** The ways in which a host that is being uploaded to may answer for `build`, when it had `before`. */
const FAULTS: [string, (build: string, before: string) => Quirk][] = [
  ['an old index.html', (_, before) => pageFrom(before)],
  ['index.html in place of a script', (build) => pageInPlaceOf(ENTRY, build)],
  ['a script cut short', (build) => cutShort(ENTRY, build)],
];

test('an update that arrives in mid-game reloads no page in play, and the old tab keeps working', async () => {
  const player = await installed();
  await player.page.evaluate(() => caches.open('another app'));
  await begin(player);

  player.server.release(next);
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => player.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
    .toBe(true);
  await player.server.stop();

  const other = await secondTab(player);
  await other.visit('#/');
  await takeUpdate(other);
  expect([await isNext(player), await player.status()]).toEqual([false, 'playing']);
  await finish(player);
  await player.visit('#/snake');
  await player.page.waitForSelector('canvas');

  await other.page.close();
  await player.visit('#/');
  await takeUpdate(player);
  await expect
    .poll(async () => (await cacheNames(player)).sort())
    .toEqual(['another app', expect.stringContaining('pocket-classics')]);
});

test('a faulty host leaves the old version whole', async () => {
  const player = await installed();
  const before = await cacheNames(player);
  for (const [name, fault] of [
    ...FAULTS,
    ['a page cut short', (build) => cutShort(/^index\.html$/, build)],
    ['a game’s script missing', () => lacking(/snake.*\.js$/)],
  ]) {
    player.server.release(next, fault(next, first));
    expect([await download(player), await cacheNames(player)], name).toEqual(['redundant', before]);
  }
  await expectToPlayOffline(player);
  expect(await isNext(player)).toBe(false);
});

test('after downloads that failed, the one that succeeds is offered', async () => {
  const player = await installed();
  for (const [, fault] of FAULTS) {
    player.server.release(next, fault(next, first));
    expect(await download(player)).toBe('redundant');
  }
  player.server.release(next);
  expect(await download(player)).toBe('installed');
  await takeUpdate(player);
  await expectToPlayOffline(player);
});

test('a first install that failed is tried again when the app comes back into view', async () => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const refused = new Promise<void>((resolve) =>
    player.server.release(first, (request, response, serve) => {
      if (!request.url.endsWith('/reef.webp')) return serve();
      response.writeHead(404).end();
      if (request.headers.pragma === 'no-cache') resolve();
    }),
  );
  await player.visit('#/');
  await refused;
  await expect
    .poll(() => player.page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  player.server.release(first);
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
});

test('a host that adds to each page installs and updates, but not with an old page', async () => {
  const player = await installed(withSnippets(first));
  player.server.release(next, withSnippets(first));
  expect(await download(player)).toBe('redundant');
  player.server.release(next, withSnippets(next));
  expect(await download(player)).toBe('installed');
  await takeUpdate(player);
  await expectToPlayOffline(player);
  expect(await player.page.locator('meta[name=host]').count()).toBe(1);
});

test('a file is taken over from the older cache only if it is whole', async () => {
  const player = await installed();
  const [harmed, whole] = filesOf(next).filter((file) => file.startsWith('assets/worker-'));
  await player.page.evaluate(
    async (file) => (await caches.open((await caches.keys())[0])).put(file, new Response('half a fi')),
    harmed,
  );
  player.server.release(next, lacking(new RegExp(whole)));
  expect(await download(player)).toBe('installed');
  await takeUpdate(player);
  await player.server.stop();
  for (const file of [harmed, whole])
    expect(await player.page.evaluate(async (url) => (await fetch(url)).text(), file)).toBe(String(read(next, file)));
});

test('a cache with gaps that the host can no longer fill does not leave the app blank', async () => {
  const player = await installed();
  const entry = filesOf(first).find((file) => ENTRY.test(file));
  await player.page.evaluate(async (file) => (await caches.open((await caches.keys())[0])).delete(file), entry);
  await player.devtools.send('Network.clearBrowserCache');
  player.server.release(next);
  await player.reload();
  expect(await isNext(player)).toBe(true);
});
