// @vitest-environment jsdom

import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { result } from '../core/samples.ts';
import { breakDatabase, launch, runAfter } from './device.ts';

test('an open that failed is tried again', async () => {
  const app = await launch();
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('Busy', 'UnknownError');
  });
  expect([(await app.listResults()).isWhole, (await app.listResults()).isWhole]).toEqual([false, true]);
});

test('a database that has been silent is asked again, and hardly waited for', async () => {
  const app = await launch();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  for (const wait of [4000, 250]) {
    const listed = app.listResults();
    await vi.advanceTimersByTimeAsync(wait);
    expect((await listed).isWhole).toBe(false);
  }
  open.mockRestore();
  expect((await app.listResults()).isWhole).toBe(true);
});

test('a connection that is lost in mid-visit is replaced, with nothing to tell', async () => {
  const app = await launch();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await app.changeDatabaseOrThrow([...app.newBatches([result()])]);
  transaction.mock.contexts[0].close();
  expect([(await app.allResults()).length, app.troubles]).toEqual([1, []]);
});

test.each(['allResults', 'allPhotos', 'readPhoto', 'shelveResults'])('a failed read is told by %s', async (read) => {
  const app = await launch();
  await app.settle();
  breakDatabase();
  await app[read]('some-id');
  expect(app.troubles).toEqual(['noDatabase']);
});

test('a full disk is called full where only the request says so, as in Safari', async () => {
  const app = await launch();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    const request = Object.assign(new IDBRequest(), { transaction: this.transaction, readyState: 'done' });
    request.error = new DOMException('Full', 'QuotaExceededError');
    queueMicrotask(() => {
      for (const { type, callback } of request.listeners) if (type === 'error') callback();
      this.transaction.abort();
    });
    return request;
  });
  expect([await app.changeDatabase([['replay:a', {}]]), app.troubles]).toEqual([false, ['full']]);
});

test('nothing is shelved or tidied by a part of the results', async () => {
  const app = await launch();
  const results = Array.from({ length: 1100 }, (_, index) => result({ time: 5000 + index }));
  for (const each of results) localStorage.setItem(`pocket-classics:result:${each.id}`, JSON.stringify(each));
  await app.changeDatabaseOrThrow(results.map(({ id }) => [`replay:${id}`, runAfter(id, 1)]));
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await app.fileRun(runAfter('last', 1), result({ id: 'last' }));
  const replays = (await app.listReplayIds()).items;
  expect([app.recentResults().length, replays.length, app.troubles]).toEqual([1101, 1101, ['noDatabase']]);
});

test('a replay that cannot be read is not taken for one that is not kept', async () => {
  const app = await launch();
  expect(await app.readReplay('some-id')).toBeUndefined();
  breakDatabase();
  await expect(app.readReplay('some-id')).rejects.toThrow();
});

test('without the database, a backup is restored only where localStorage can hold all of it', async () => {
  const app = await launch();
  const { importBackup } = await import('../../src/app/backup/import.ts');
  const restore = (file) => importBackup(new Blob([JSON.stringify(file)]), new Map());
  const backup = { ...JSON.parse(readFileSync('tests/app/frozen/backup.json', 'utf8')), photos: [], aside: [] };
  const tooMuch = { ...backup, replays: [runAfter('long', 150_000)] };
  breakDatabase();
  expect([(await restore(tooMuch)).problem, localStorage.length]).toEqual([expect.stringContaining('database'), 0]);

  const results = [...backup.results, ...Array.from({ length: 300 }, () => result())];
  expect((await restore({ ...backup, results })).value.newResults).toBe(304);
  const { id } = backup.replays[0];
  expect([app.recentResults().length, (await app.readReplay(id)).id, app.savesOf('mines').length]).toEqual([
    304,
    id,
    1,
  ]);
});

test('a backup brings back a replay that is damaged on the device', async () => {
  const app = await launch();
  const { importBackup } = await import('../../src/app/backup/import.ts');
  const { changeDatabaseOrThrow } = await import('../../src/platform/storage/database.ts');
  const backup = { ...JSON.parse(readFileSync('tests/app/frozen/backup.json', 'utf8')), photos: [] };
  const { id, log } = backup.replays[0];
  const restore = () => importBackup(new Blob([JSON.stringify(backup)]), new Map());
  expect((await restore()).problem).toBeUndefined();
  await changeDatabaseOrThrow([[`replay:${id}`, { format: 2, id }]]);
  await restore();
  expect((await app.readReplay(id))?.log).toBe(log);
});

test('what is made while the database fails is reported, and stored once it is back, and replaces nothing', async () => {
  const app = await launch();
  const { addMade, listMade } = await import('../../src/platform/storage/made.ts');
  const made = (id: string, addedAt: number) => ({ format: 1, id, game: 'count', rules: 1, setup: {}, addedAt });
  await addMade(made('first', 1));
  const mend = breakDatabase();
  for (const id of ['first', 'second']) await addMade(made(id, 2));
  expect(app.troubles).toContain('noDatabase');
  mend();
  expect((await listMade()).items).toEqual([made('second', 2), made('first', 1)]);
  await addMade(made('second', 3));
  expect(await app.databaseValues(['made:first', 'made:second'])).toEqual([made('first', 1), made('second', 2)]);
});
