import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { IPHONE } from '../../tools/browser/fixtures.ts';
import { tileNumbered } from '../../tools/browser/play-slide.ts';
import type { Player } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';
import { database, downloaded, exportBackup, importBackup } from './steps.ts';

const PHOTO = 'public/pictures/reef.webp';
const FROZEN = JSON.parse(readFileSync('tests/games/slide/frozen/present.json', 'utf8'));
const STILL = { reducedMotion: 'reduce' } as const;

const madeKeys = async (player: Player) => (await database(player)).filter((key) => key.includes('made'));

test('a draft survives a reload, and where no WebP is written its link fits and its file opens', async () => {
  const maker = await newPlayer({ ...STILL, permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = maker;
  await page.addInitScript(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (take, type, quality) {
      toBlob.call(this, take, type === 'image/webp' ? 'image/png' : type, quality);
    };
  });
  await maker.visit('#/make?game=slide');
  await maker.chooseFile('photo', PHOTO);
  await page.getByLabel('3×4').check();
  await page.fill('[name=words]', '<b>Happy</b> birthday');
  await page.focus('.slide-crop');
  for (const key of ['+', 'ArrowLeft']) await maker.key(key);
  const crop = await maker.attribute('.slide-crop canvas', 'style');
  await maker.reload();
  expect(await maker.attribute('.slide-crop canvas', 'style')).toBe(crop);
  expect(await page.inputValue('[name=words]')).toBe('<b>Happy</b> birthday');

  await maker.act('share');
  await maker.seeText('.sheet', /Whoever has the link/);
  const file = await downloaded(maker, () => maker.waitAndTap('[data-item=file]'));
  await maker.act('confirm');
  await page.fill('[name=nickname]', '🦊'.repeat(10));
  await maker.act('confirm');
  await maker.seeText('.toast', /Copied/);
  const [, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect([link.length > 50_000, link.length <= 60_000]).toEqual([true, true]);

  await maker.visit(link.slice(link.indexOf('#'), 4096));
  expect(await maker.alert()).toMatch(/send it as a file/);
  await maker.visit('#/');
  await maker.act('open');
  await page.setInputFiles('dialog input[type=file]', { name: 'a.html', mimeType: '', buffer: Buffer.from(file) });
  await maker.see(tileNumbered(11));
  const backup = JSON.parse(await exportBackup(maker));
  expect(backup.made).toEqual([expect.not.objectContaining({ isReceived: true })]);
  expect(backup.photos.map(({ type }) => type)).toEqual(['image/jpeg', 'image/jpeg']);
});

test('a stranger solves a present of an earlier release beside their free game, and keeps it', async () => {
  const player = await newPlayer({ ...STILL, userAgent: IPHONE });
  const { page } = player;
  await player.visit('#/slide?tiles=1,2,3,4,5,6,0,7,8');
  await player.waitAndTap(tileNumbered(7));
  await player.visit(FROZEN.link);
  await player.seeText('.words', /^Tap a tile next to the gap[^.]*\.$/);
  expect([await page.isVisible('[role=timer]'), await player.count('dialog')]).toEqual([false, 0]);
  await player.waitAndTap(tileNumbered(4));
  await player.reload();
  await player.waitAndTap('.pause-cover');
  expect(await page.textContent('main')).not.toContain('<i>');
  await player.waitAndTap(tileNumbered(5));
  expect(await page.innerText('.result')).toMatch(/^From .Ana.\s+<i>Sto lat!\s+More games\s+Keep it$/);
  const [download] = await Promise.all([page.waitForEvent('download'), player.waitAndTap('[data-item=keep]')]);
  expect(download.suggestedFilename()).toBe('present.jpg');

  await player.visit('#/make?game=slide');
  await player.waitAndTap('[data-item=shelf]');
  await player.seeText('[data-made]', /Sto lat/);
  await player.visit('#/slide');
  expect(await player.attribute(tileNumbered(7), 'data-cell')).toBe('0,2');
});

test('a backup brings the shelf back, and a present is removed or erased with its picture', async () => {
  const player = await newPlayer(STILL);
  await importBackup(player, JSON.stringify(FROZEN.backup));
  await player.visit('#/make?game=slide');
  await player.see('.slide-crop');
  for (const step of ['[data-item=shelf]', '[data-made]', '[data-item=remove]', '.answers [data-action=confirm]'])
    await player.waitAndTap(step);
  await player.seeText('.sheet', /Nothing is here yet/);
  expect(await madeKeys(player), 'the draft’s photo').toHaveLength(1);
  await player.key('Escape');
  await player.waitAndTap('[data-item=clear]');
  await player.see('.slide-make-start');
  expect(await madeKeys(player)).toEqual([]);
  await importBackup(player, JSON.stringify(FROZEN.backup));
  expect(await madeKeys(player)).toHaveLength(3);
  await player.waitAndTap('[data-item=erase]');
  await player.act('confirm');
  await player.see('.home');
  expect(await madeKeys(player)).toEqual([]);
});

test('an ordinary Share says that the photo stays, and leads to a present of it', async () => {
  const player = await newPlayer(STILL);
  await player.visit('#/slide?tiles=1,2,3,4,5,6,7,0,8');
  await player.chooseFile('photo', 'public/pictures/cat-small.webp');
  await player.waitAndTap('.sheet .primary');
  await player.seeNo('.sheet');
  await player.waitAndTap(tileNumbered(8));
  await player.act('share');
  await player.seeText('.sheet.modal', /The photo is not sent/);
  await player.waitAndTap('.sheet.modal [data-item=make]');
  await player.see('.slide-make .slide-crop');
});
