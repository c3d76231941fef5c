// @vitest-environment jsdom
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { localKeys, readText, removeLocal } from '../../src/platform/storage/local.ts';
import { addReplay, listReplayIds } from '../../src/platform/storage/replays.ts';
import { addResult, recentResults } from '../../src/platform/storage/results.ts';
import { savesOf, writeSave } from '../../src/platform/storage/saves.ts';
import { defineSetting } from '../../src/platform/storage/settings.ts';
import { changeBothOrThrow } from '../../src/platform/storage/transaction.ts';
import { storageTrouble } from '../../src/platform/storage/trouble.ts';
import { result, startRun } from '../core/samples.ts';
import { countRules } from '../core/small-games.ts';

let troubles: string[] = [];
storageTrouble.listen((trouble) => troubles.push(trouble));

afterEach(() => {
  vi.restoreAllMocks();
  for (const key of localKeys('')) removeLocal(key);
  troubles = [];
});

const store = (key: string, text: string) => localStorage.setItem(`pocket-classics:${key}`, text);
const aside = () => localKeys('aside:').map(readText);
const fillDisk = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });

test('a damaged value is kept aside and reported, and costs no other', () => {
  const good = result();
  addResult(good);
  store('result:bad', '{"format":1,"id"');
  expect(recentResults()).toEqual([good]);
  expect([aside(), troubles]).toEqual([['{"format":1,"id"'], ['damaged']]);
});

test('a newer value stays in place until the player overrides it, and is then kept aside', () => {
  const newer = '{"format":2,"value":"loud"}';
  store('setting:volume', newer);
  const volume = defineSetting('volume', v.number(), 3);
  expect([volume.get(), readText('setting:volume'), troubles]).toEqual([3, newer, ['newer']]);
  volume.set(4);
  expect(aside()).toEqual([newer]);
});

test('a damaged value that there is no room to copy is never written over', () => {
  store('setting:pitch', 'nonsense');
  fillDisk();
  const pitch = defineSetting('pitch', v.number(), 3);
  pitch.set(4);
  pitch.set(5);
  expect([pitch.get(), localStorage.getItem('pocket-classics:setting:pitch')]).toEqual([5, 'nonsense']);
  vi.restoreAllMocks();
  pitch.set(6);
  expect(aside()).toEqual(['nonsense']);
});

test('with the disk full, a game is still there for as long as the page is', () => {
  fillDisk();
  writeSave(startRun(countRules, 5).live.run);
  expect([savesOf('count').length, troubles]).toEqual([1, ['full']]);
});

test('a tab that is behind, or on a finished run, does not write its save', () => {
  const { live } = startRun(countRules, 5);
  const stale = live.run;
  live.act(1);
  writeSave(live.run);
  writeSave(stale);
  expect(savesOf('count')).toMatchObject([{ log: live.run.log }]);
  addResult(result({ id: stale.id }));
  writeSave(live.run);
  expect(savesOf('count')).toEqual([]);
});

test('a game that is begun is continued before a later board that was only looked at', () => {
  const { live } = startRun(countRules, 5);
  const blank = { ...live.run, id: 'blank' };
  live.act(1);
  writeSave(live.run);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  writeSave(blank);
  expect(savesOf('count').map(({ id }) => id)).toEqual([live.run.id, 'blank']);
});

test('replays that the database refuses stay in localStorage, but never fill it', async () => {
  const { run } = startRun(countRules, 5).live;
  await addReplay({ ...run, id: 'short' });
  await addReplay({ ...run, id: 'long', log: 'AC'.repeat(150_000) });
  expect(Object.keys(localStorage)).toEqual(['pocket-classics:replay:short']);
  expect(await listReplayIds()).toEqual({ items: ['long', 'short'], isWhole: false });
});

test('a change that the database refuses is taken back from localStorage too', async () => {
  store('kept', 'old');
  const local = new Map(Object.entries({ kept: { format: 1 }, added: { format: 1 } }));
  await expect(changeBothOrThrow(local, new Map([['replay:a', {}]]))).rejects.toThrow();
  expect({ ...localStorage }).toEqual({ 'pocket-classics:kept': 'old' });
});
