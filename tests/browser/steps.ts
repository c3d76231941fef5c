import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { TWO_DIGS } from '../../tools/browser/fixtures.ts';
import { cellAt } from '../../tools/browser/play-mines.ts';
import type { Player } from '../../tools/browser/player.ts';

export async function begin(player: Player) {
  await player.visit(TWO_DIGS);
  await player.tap(cellAt('0,0'));
  await player.until('playing');
}

export async function finish(player: Player) {
  if ((await player.status()) === 'paused') await player.act('pause');
  await player.tap(cellAt('4,0'));
  await player.until('won');
}

export async function win(player: Player) {
  await begin(player);
  await finish(player);
}

/** The records draw themselves twice where the database is slow, first with the recent results alone. */
export async function expectResults(player: Player, count: number) {
  await player.visit('#/records');
  await expect.poll(() => player.page.locator('[data-result]').count()).toBe(count);
}

export async function downloaded(player: Player, press: () => Promise<void>) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), press()]);
  return readFile(await download.path(), 'utf8');
}

export async function exportBackup(player: Player) {
  await player.visit('#/settings');
  return downloaded(player, () => player.act('export'));
}

/** Returns what the app says about it. */
export async function importBackup(player: Player, content: string | Buffer, name = 'backup.json') {
  await player.visit('#/settings');
  await player.page.setInputFiles('[data-import=backup]', {
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  });
  return player.page.locator('.toast p').last().innerText();
}

export const localValues = (player: Player) => player.page.evaluate(() => ({ ...localStorage }));

/** Puts the entries into the app's database, a photo's bytes from base64, and returns all its keys. */
export const database = (player: Player, entries: [string, unknown][] = []) =>
  player.page.evaluate(
    (values) =>
      new Promise<string[]>((resolve) => {
        const opening = indexedDB.open('pocket-classics');
        opening.onupgradeneeded = () => opening.result.createObjectStore('values');
        opening.onsuccess = () => {
          const store = opening.result.transaction('values', 'readwrite').objectStore('values');
          for (const [key, value] of values) {
            if (value?.bytes) value.bytes = Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)).buffer;
            store.put(value, key);
          }
          const keys = store.getAllKeys();
          store.transaction.oncomplete = () => resolve(keys.result);
        };
      }),
    entries,
  );

/** Frozen samples write a time under a minute as `1.22 s`. */
export const withTodaysTimes = (text: string) =>
  text.replace(/(\d+\.\d\d)\ss/g, (_, seconds) => `0:${seconds.padStart(5, '0')}`);
