import { expect, test } from 'vitest';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { result } from '../core/samples.ts';
import { newPlayer, secondTab } from './harness.ts';
import { begin, database, expectResults, exportBackup, finish, localValues, win } from './steps.ts';

const openCells = (player) => player.page.locator('[data-state=open]').count();
const localResults = async (player) => Object.keys(await localValues(player)).filter((key) => key.includes('result:'));

test('two tabs that finish a game each keep both results', async () => {
  const one = await newPlayer();
  const two = await secondTab(one);
  for (const player of [one, two]) await player.visit('#/mines?rows=*..,...,...');
  await Promise.all([one, two].map((player) => player.tap(cellAt('2,2'))));
  for (const player of [one, two]) await player.until('won');
  // One tab's writes reach the other a little later.
  for (const player of [one, two]) {
    await expect.poll(() => localResults(player)).toHaveLength(2);
    await expectResults(player, 2);
  }
});

test('two tabs that finish the same game count it once', async () => {
  const one = await newPlayer();
  await begin(one);
  const two = await secondTab(one);
  await two.visit('#/mines');
  await two.act('pause');
  await finish(one);
  await finish(two);
  await expectResults(two, 1);
  await two.visit('#/');
  expect(await two.page.getByText('Continue').count()).toBe(0);
});

test('a waiting tab follows the game that another tab plays', async () => {
  const one = await newPlayer();
  await begin(one);
  const two = await secondTab(one);
  await two.visit('#/mines');
  await one.page.click(cellAt('2,0'), { button: 'right' });
  await two.page.waitForSelector('[data-state=flag]', { state: 'attached' });
  await finish(one);
  await two.until('ready');
  await expectResults(two, 1);
});

test('a page that crashes in mid-game loses no move', async () => {
  const player = await newPlayer();
  const survivor = await secondTab(player);
  await begin(player);
  await survivor.page.goto(`${player.site}nojs/`);
  await expect.poll(async () => JSON.stringify(await localValues(survivor))).toMatch(/log\\":\\"\w/);
  void player.devtools.send('Page.crash').catch(() => {});
  await player.page.waitForEvent('crash');
  const next = await secondTab(survivor);
  await next.visit('#/mines');
  expect([await next.status(), await openCells(next)]).toEqual(['paused', 6]);
  await finish(next);
  await expectResults(next, 1);
});

test('with the quota full the game says so, plays on, and still keeps the result', async () => {
  const player = await newPlayer();
  await win(player);
  // Once the replay has left for the database, nothing will make room again.
  await expect.poll(async () => Object.keys(await localValues(player)).join()).not.toContain('replay:');
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`x${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await begin(player);
  expect(await player.alert()).toContain('storage is full');
  await finish(player);
  await expect.poll(async () => (await database(player)).filter((key) => key.startsWith('result:'))).toHaveLength(2);
  await player.reload();
  await expectResults(player, 2);
});

test.each([
  ['localStorage', 'blocks storage'],
  ['indexedDB', 'blocks its database'],
])('with %s blocked the game says so, its replay plays, and the other store keeps its result', async (store, cause) => {
  const player = await newPlayer();
  await player.page.addInitScript((name) => {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  }, store);
  await win(player);
  expect(await player.alert()).toContain(cause);
  await expectResults(player, 1);
  await player.page.tap('a[data-result]');
  await player.page.waitForSelector('.replay[data-status=won]');
  await player.reload();
  await expectResults(player, 1);
});

test('a database that never answers holds up neither play, the records nor the calendar', async () => {
  const player = await newPlayer();
  await player.page.addInitScript(() => {
    indexedDB.open = () => new EventTarget();
  });
  await win(player);
  await player.page.waitForSelector('.result');
  await expectResults(player, 1);
  await player.visit('#/daily');
  await player.page.waitForSelector('.partial [role=alert]');
});

test('a backup says that it is incomplete where a read of the database fails', async () => {
  const player = await newPlayer();
  await win(player);
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  await exportBackup(player);
  expect(await player.alert()).toContain('this backup lacks');
});

test('each stored value, damaged in turn, is reported and kept, and costs no other', async () => {
  const player = await newPlayer();
  await win(player);
  await begin(player);
  await player.visit('#/settings');
  await player.page.getByLabel('Dark').tap();
  await player.press('Minesweeper');
  await player.page.getByLabel(/^Dim/).tap();
  await expect.poll(async () => Object.keys(await localValues(player)).join()).not.toContain('replay:');
  // The list of dropped saves is read only where a save is in doubt.
  const stored = Object.entries(await localValues(player)).filter(([key]) => !key.endsWith(':dropped'));
  expect(stored.length).toBeGreaterThanOrEqual(4);
  const breakages = [
    (text) => text.slice(0, -9),
    (text) => text.replace(/"format":\d+/, '"format":"one"'),
    () => '{"format":9}',
  ];

  for (const [key, text] of stored) {
    for (const damaged of breakages.map((breakage) => breakage(text))) {
      await player.page.goto(`${player.site}nojs/`);
      await player.page.evaluate(
        (values) => {
          localStorage.clear();
          Object.assign(localStorage, values);
        },
        Object.fromEntries([...stored, [key, damaged]]),
      );
      await player.visit(/setting:mines/.test(key) ? '#/settings' : '#/');
      if (/setting:mines/.test(key)) await player.press('Minesweeper');
      expect(await player.alert(), `${key}: ${damaged}`).toMatch(/damaged|newer version/);
      const after = await localValues(player);
      expect(after).toMatchObject(Object.fromEntries(stored.filter(([other]) => other !== key)));
      expect(Object.values(after)).toContain(damaged);
    }
  }
});

test('damage is still told after a slow database has made the screen draw again', async () => {
  const player = await newPlayer();
  await begin(player);
  await player.visit('#/');
  await expect.poll(() => database(player)).toContainEqual(expect.stringMatching(/^save:/));
  await player.page.goto(`${player.site}nojs/`);
  await player.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(':save:')) localStorage.setItem(key, '{');
  });
  await player.page.addInitScript(() => {
    const allowed = new Promise((resolve) => Object.assign(window, { allowDatabase: resolve }));
    const { addEventListener } = IDBOpenDBRequest.prototype;
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, type === 'success' ? (event) => allowed.then(() => listener(event)) : listener);
    };
  });
  await player.visit('#/mines');
  await player.until('ready');
  expect(await player.alert()).toContain('damaged');
  await player.run('allowDatabase()');
  await player.until('paused');
  expect(await player.alert()).toContain('damaged');
});

test('damage in the database costs only the damaged entries', async () => {
  const player = await newPlayer();
  await win(player);
  await expect.poll(() => database(player)).toContainEqual(expect.stringMatching(/^replay:/));
  const replay = (await database(player)).find((key) => key.startsWith('replay:'));
  const older = result({ game: 'mines' });
  await database(player, [
    [replay, { format: 2, log: 7 }],
    ['photo:one', 'no photo'],
    ['results:one', { format: 2, results: [older, { format: 2, id: 'half' }] }],
    ['results:two', null],
  ]);
  await expectResults(player, 2);
  expect(await player.alert()).toContain('damaged');
  await player.page.tap('a[data-result]');
  await expect.poll(() => player.alert()).toMatch(/not kept|damaged/);
  const backup = JSON.parse(await exportBackup(player));
  expect([backup.results.length, backup.aside.length]).toEqual([2, 4]);
});

test('older results move to the database, the best stays at hand, and none is dropped', async () => {
  const player = await newPlayer();
  const results = Array.from({ length: 400 }, (_, index) =>
    result({ game: 'mines', level: '9x9/10/any', time: 5000 + index }),
  );
  await player.visit('#/');
  await player.page.evaluate((list) => {
    for (const each of list) localStorage.setItem(`pocket-classics:result:${each.id}`, JSON.stringify(each));
  }, results);
  await win(player);
  await expect.poll(() => localResults(player)).toHaveLength(201);
  expect(Object.keys(await localValues(player))).toContain(`pocket-classics:result:${results[0].id}`);
  await player.visit('#/records');
  await player.seeText('.records', /5\.00/);
  expect(JSON.parse(await exportBackup(player)).results).toHaveLength(401);
});
