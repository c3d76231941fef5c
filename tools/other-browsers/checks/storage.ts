import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TWO_DIGS } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import { waitFor } from '../../browser/wait.ts';
import type { Surroundings } from '../check.ts';
import { winQuickly } from './mines.ts';

/** What the app promises: this long after a move, it is in the database. */
const GRACE = 2000;

/** Where the browser would ask for a place to save it, the file is taken on its way. */
export async function exportBackup(tab: Tab, { downloads, folder }: Surroundings): Promise<string> {
  if (downloads) {
    for (const name of readdirSync(downloads)) rmSync(join(downloads, name));
    await tab.act('export');
    const isWhole = (name: string): boolean => readFileSync(join(downloads, name), 'utf8').endsWith('}');
    const find = (): string | undefined => readdirSync(downloads).find((name) => /\.json$/.test(name) && isWhole(name));
    return join(downloads, await waitFor('the download', find));
  }
  await tab.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => undefined;
    URL.createObjectURL = (blob) => {
      void (blob as Blob).text().then((text) => document.body.setAttribute('data-saved', text));
      return '';
    };
  });
  await tab.act('export');
  const file = join(folder, 'backup.json');
  writeFileSync(file, await tab.attribute('body', 'data-saved'));
  return file;
}

/** From the settings. */
export async function erase(tab: Tab): Promise<void> {
  await tab.press('Erase everything');
  await tab.waitAndTap('dialog .primary');
  await tab.see('.home');
}

export async function backup(tab: Tab, surroundings: Surroundings): Promise<void> {
  await winQuickly(tab);
  await tab.visit('#/settings');
  const file = await exportBackup(tab, surroundings);
  await erase(tab);
  await tab.visit('#/records');
  await tab.see('.empty');
  await tab.visit('#/settings');
  await tab.chooseFile('backup', file);
  await tab.seeText('.toast', /Backup restored: 1 new result/);
  await tab.visit('#/records');
  await tab.see('[data-result]');
}

/** What a kill can do at worst. The app is closed first, or it would write its game again on leaving. */
async function loseLocalStorage(tab: Tab): Promise<void> {
  await sleep(GRACE);
  await tab.visit('nojs/');
  await tab.evaluate(() => localStorage.clear());
}

export async function recovery(tab: Tab): Promise<void> {
  await winQuickly(tab);
  await tab.visit('#/');
  await tab.visit(TWO_DIGS);
  await tab.waitAndTap(cellAt('0,0'));
  await tab.until('playing');
  await loseLocalStorage(tab);

  await tab.visit('#/mines');
  await tab.until('paused');
  await tab.act('pause');
  await tab.waitAndTap(cellAt('4,0'));
  await tab.until('won');
  await loseLocalStorage(tab);

  await tab.visit('#/records');
  await tab.see('a[data-result]');
  assert.equal(await tab.count('a[data-result]'), 2);
  await tab.visit('#/mines');
  await tab.until('ready');
}
