import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL_FIELD } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import type { Visitor } from '../visitor.ts';
import { waitFor } from '../wait.ts';
import { winQuickly } from './mines.ts';

export async function back(visitor: Visitor): Promise<void> {
  await visitor.visit('#/');
  await visitor.tap('a[href="#/mines"]');
  await visitor.press('Menu');
  await visitor.see('.sheet[open]');
  await visitor.driver.send('Back');
  await visitor.seeNo('.sheet');
  await visitor.until('ready');
  await visitor.driver.send('Back');
  await visitor.see('.home');
}

export async function replay(visitor: Visitor): Promise<void> {
  await winQuickly(visitor);
  await visitor.tap('.result .key-row > :first-child');
  await visitor.see(`.replay ${cellAt('4,0')}[data-state=open]`);
  const bar = await visitor.centreOf('.scrub input');
  await visitor.swipe(bar, { x: -100, y: 0 });
  await visitor.see(`.replay ${cellAt('4,0')}[data-state=covered]`);
}

/** Neither browser has a share sheet here, and a driver cannot read the clipboard, so the link is taken on its way. */
export async function challenge(visitor: Visitor): Promise<void> {
  await winQuickly(visitor);
  await visitor.run(() => {
    navigator.share = async (data) => document.body.setAttribute('data-shared', String(data?.url));
  });
  await visitor.tap('.result .key-row > :nth-child(2)');
  await visitor.visit((await visitor.attribute('body', 'data-shared')).slice(visitor.site.length));
  await visitor.read('[data-hint]', /checked move by move/);
  assert.equal(await visitor.count('[data-state=covered]'), 15);
  await visitor.tap(cellAt('0,0'));
  await visitor.until('playing');
  await visitor.tap(cellAt('4,0'));
  await visitor.read('.result .news', /You beat|Still to beat/);
}

/** Where the browser would ask for a place to save it, the file is taken on its way. */
async function exportBackup(visitor: Visitor): Promise<string> {
  const { downloads } = visitor.driver;
  if (downloads) {
    await visitor.act('export');
    const isWhole = (name: string): boolean => readFileSync(join(downloads, name), 'utf8').endsWith('}');
    const find = (): string | undefined => readdirSync(downloads).find((name) => /\.json$/.test(name) && isWhole(name));
    return join(downloads, await waitFor('the download', find));
  }
  await visitor.run(() => {
    HTMLAnchorElement.prototype.click = () => undefined;
    URL.createObjectURL = (blob) => {
      void (blob as Blob).text().then((text) => document.body.setAttribute('data-saved', text));
      return '';
    };
  });
  await visitor.act('export');
  const file = join(visitor.folder, 'backup.json');
  writeFileSync(file, await visitor.attribute('body', 'data-saved'));
  return file;
}

export async function backup(visitor: Visitor): Promise<void> {
  await winQuickly(visitor);
  await visitor.visit('#/settings');
  const file = await exportBackup(visitor);
  await visitor.press('Erase everything');
  await visitor.tap('dialog .primary');
  await visitor.see('.home');
  await visitor.visit('#/records');
  await visitor.see('.empty');
  await visitor.visit('#/settings');
  await visitor.chooseFile('backup', file);
  await visitor.read('.toast', /Backup restored: 1 new result/);
  await visitor.visit('#/records');
  await visitor.see('[data-result]');
}

export async function offline(visitor: Visitor, stopServer: () => Promise<void>): Promise<void> {
  await waitFor('the service worker', () => visitor.run(() => navigator.serviceWorker.controller !== null));
  await stopServer();
  await visitor.reload();
  await visitor.visit('#/mines?width=9&height=9&mines=10');
  await visitor.tap(cellAt('4,4'));
  await visitor.until('playing');
  await visitor.visit('#/slide?tiles=1,2,3,4,5,6,0,7,8');
  await visitor.act('hint');
  await visitor.see('[data-hinted]');
  await visitor.visit(SMALL_FIELD);
  await visitor.see('[data-head]');
  await visitor.visit('nojs/');
  await visitor.see('[data-mode=dig]');
}
