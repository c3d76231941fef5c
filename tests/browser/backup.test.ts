import { expect, test } from 'vitest';
import { IPHONE } from '../../tools/browser/fixtures.ts';
import { result } from '../core/samples.ts';
import { newPlayer, secondTab } from './harness.ts';
import { begin, database, downloaded, expectResults, exportBackup, importBackup, localValues, win } from './steps.ts';

/** A backup with a result and its replay, a game in progress, a setting and a photo. */
async function someBackup() {
  const player = await newPlayer();
  await win(player);
  await begin(player);
  await player.visit('#/settings');
  await player.page.getByLabel('Christmas').tap();
  const backup = JSON.parse(await exportBackup(player));
  backup.photos.push({
    format: 1,
    id: 'p',
    name: '<img src=x onerror=alert(1)>',
    type: 'image/png',
    addedAt: 1,
    bytes: 'AAEC/w==',
  });
  return backup;
}

const everything = async (player) => [await localValues(player), await database(player)];

test('a backup moves everything to another phone, merges with what is there, and changes nothing the second time', async () => {
  const backup = await someBackup();
  const player = await newPlayer();
  await win(player);
  const mailed = `\ufeff${JSON.stringify(backup, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(await importBackup(player, mailed, 'attachment (2).txt')).toBe('Backup restored: 1 new result.');
  expect(await player.page.getAttribute('html', 'data-theme')).toBe('christmas');
  const before = await everything(player);
  expect(await importBackup(player, JSON.stringify(backup))).toContain('here already');
  expect(await everything(player)).toEqual(before);

  const again = JSON.parse(await exportBackup(player));
  for (const part of ['settings', 'results', 'saves', 'replays', 'photos'])
    expect(again[part]).toEqual(expect.arrayContaining(backup[part]));
  await expectResults(player, 2);
  await player.visit('#/mines');
  expect(await player.status()).toBe('paused');
});

test('a refused file is named as text, with the cause, and changes nothing', async () => {
  const backup = await someBackup();
  const player = await newPlayer();
  await player.visit('#/settings');
  const before = await everything(player);
  const refusals = [
    [JSON.stringify(backup).slice(0, -40), 'cut off'],
    ['{"name":"another app"}', 'not a Pocket Classics backup'],
    [JSON.stringify({ ...backup, format: backup.format + 1 }), 'newer version'],
    [JSON.stringify({ ...backup, photos: [{ ...backup.photos[0], bytes: '*' }] }), 'damaged at photos.0.bytes'],
  ];
  for (const [content, cause] of refusals) {
    const said = await importBackup(player, content, '<b>mine.json');
    expect([said.includes('<b>mine.json'), said]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect(await everything(player)).toEqual(before);
});

test('an import that the database refuses half-way leaves nothing behind', async () => {
  const backup = await someBackup();
  const player = await newPlayer();
  await player.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('photo:')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  expect(await importBackup(player, JSON.stringify(backup))).toContain('storage is full');
  expect(await everything(player)).toEqual([{}, []]);
});

test('20,000 results are all kept, and go to a spreadsheet with no formula', async () => {
  const results = Array.from({ length: 20_000 }, () => result({ game: 'mines', level: '=HYPERLINK("x")', time: 1500 }));
  const backup = {
    app: 'pocket-classics',
    format: 2,
    settings: [],
    results,
    saves: [],
    replays: [],
    photos: [],
    aside: [],
  };
  const player = await newPlayer({ timezoneId: 'UTC' });
  expect(await importBackup(player, JSON.stringify(backup))).toContain('20,000 new results');
  await player.reload();
  const lines = (await downloaded(player, () => player.press('Save results as CSV'))).trim().split('\r\n');
  expect(lines).toHaveLength(20_001);
  expect(lines[1]).toBe(`1970-01-01 00:00:00,mines,"'=HYPERLINK(""x"")",won,1.5,4,,dealt,no,yes,,free,`);
});

test('several files restore at once, and one that is refused costs no other', async () => {
  const player = await newPlayer();
  const empty = { app: 'pocket-classics', format: 2, settings: [], saves: [], replays: [], photos: [], aside: [] };
  const part = () => JSON.stringify({ ...empty, results: [result({ game: 'mines' })] });
  const files = [part(), part().slice(0, -5), part()].map((content, index) => ({
    name: `${index + 1}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  }));
  await player.visit('#/settings');
  await player.page.setInputFiles('[data-import=backup]', files);
  expect(await player.alert()).toBe('“2.json” was not restored. It is cut off or damaged.');
  await expectResults(player, 2);
});

test('an installed iPhone app hands a backup to the share sheet, with a second tap where the first has expired', async () => {
  const player = await newPlayer({ userAgent: IPHONE });
  await player.page.addInitScript(() => {
    let asked = 0;
    const share = async ({ files }) => {
      if (++asked === 1) throw new DOMException('Too late', 'NotAllowedError');
      document.title = JSON.parse(await files[0].text()).app;
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
    HTMLAnchorElement.prototype.click = () => console.error('A download was started.');
  });
  await player.visit('#/settings');
  await player.act('export');
  await player.press(/^pocket-classics-.*json$/);
  await expect.poll(() => player.page.title()).toBe('pocket-classics');
  await player.page.waitForSelector('dialog', { state: 'detached' });
});

test('erasing asks first, and spares other apps’ data', async () => {
  const player = await newPlayer();
  await win(player);
  await player.page.evaluate(() => localStorage.setItem('other-app', 'kept'));
  await player.visit('#/settings');
  await player.press('Erase everything');
  await player.press('Cancel');
  await expectResults(player, 1);
  await player.visit('#/settings');
  await player.press('Erase everything');
  await Promise.all([player.page.waitForEvent('load'), player.page.tap('dialog .primary')]);
  const note = { 'pocket-classics:erasure': expect.any(String) };
  expect(await everything(player)).toEqual([{ 'other-app': 'kept', ...note }, ['erasure']]);
});

test('an erasure empties every open tab, and a game in play does not come back', async () => {
  const player = await newPlayer();
  await win(player);
  await player.visit('#/records');
  await player.see('[data-result]');
  const [playing, eraser] = [await secondTab(player), await secondTab(player)];
  await begin(playing);
  await eraser.visit('#/settings');
  await eraser.press('Erase everything');
  const reloads = [player, playing, eraser].map(({ page }) => page.waitForEvent('load'));
  await Promise.all([...reloads, eraser.page.tap('dialog .primary')]);
  await player.see('.empty');
  await playing.until('ready');
  expect(await playing.count('[data-state=open]')).toBe(0);
  await eraser.visit('#/');
  expect(await eraser.page.getByText('Continue').count()).toBe(0);
});
