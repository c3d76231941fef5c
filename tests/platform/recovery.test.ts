// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { newDrill } from '../../src/core/drill.ts';
import type { Run } from '../../src/core/run.ts';
import { result } from '../core/samples.ts';
import { breakDatabase, DAY, flushLocalStorage, launch, NOON, newDevice, runAfter } from './device.ts';

const end = (app, run, outcome = 'won') =>
  app.fileRun(run, app.judgeResult(result({ id: run.id, outcome, time: run.time, endedAt: Date.now() })));

async function relaunch() {
  const app = await launch();
  await app.recover();
  return app;
}

const pitchOf = (app) => app.defineSetting('pitch', v.number(), 0);

const STEPS = ['move', 'move', 'win', 'giveUp', 'drop', 'set', 'erase', 'flush', 'reload'];

/** Plays the steps, and returns the saves, results and setting that there should be afterwards. */
async function play(steps: string[], onFlush: () => void) {
  let app = await relaunch();
  let games = 0;
  let run: Run | undefined;
  let results = [];
  let pitch = 0;
  for (const step of steps) {
    if (step === 'flush') onFlush();
    else if (step === 'reload') app = await relaunch();
    else if (step === 'set') pitchOf(app).set(++pitch);
    else if (step === 'move') {
      run = runAfter(run?.id ?? `game-${++games}`, run ? run.time / 1000 + 1 : 0);
      app.writeSave(run);
    } else if (step === 'erase') {
      await app.eraseEverything().catch(() => {});
      [run, results, pitch] = [undefined, [], 0];
    } else if (run) {
      if (step === 'drop') app.removeSave(run);
      else await end(app, run, step === 'win' ? 'won' : 'abandoned');
      if (step !== 'drop') results.push(run.id);
      run = undefined;
    }
    await app.settle();
  }
  return { saves: run ? [[run.id, run.log]] : [], results, pitch };
}

async function found() {
  const app = await relaunch();
  const results = app.recentResults().map(({ id }) => id);
  expect((await app.allResults()).map(({ id }) => id)).toEqual(results);
  return { saves: app.savesOf('count').map(({ id, log }) => [id, log]), results, pitch: pitchOf(app).get() };
}

const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 3, maxLength: 14, size: 'max' });
const endings = ['win', 'giveUp', 'drop', 'set', 'erase'].map((ending) => [['move', 'move', 'flush', ending]]);

test('whatever localStorage missed before a kill, nothing is lost and nothing that ended comes back', async () => {
  const property = fc.asyncProperty(steps, async (played) => {
    newDevice();
    let kill = flushLocalStorage();
    const expected = await play(played, () => {
      kill = flushLocalStorage();
    });
    kill();
    expect(await found()).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 50, examples: endings });
});

test('the same holds whatever the database missed', async () => {
  const property = fc.asyncProperty(steps, async (played) => {
    newDevice();
    const expected = await play(played, breakDatabase);
    vi.restoreAllMocks();
    expect(await found()).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 50, examples: endings });
});

test('moves made together share one write to the database', async () => {
  const app = await relaunch();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  for (let moves = 1; moves <= 50; moves++) app.writeSave(runAfter('game', moves));
  await app.settle();
  expect(put.mock.calls).toMatchObject([[{ time: 50_000 }, 'save:count:game']]);
});

test('a stale copy does not come back when its result has been shelved', async () => {
  const app = await launch();
  const save = { ...runAfter('old', 3), savedAt: 1 };
  await app.changeDatabaseOrThrow([[app.saveKey(save), save], ...app.newBatches([result({ id: 'old' })])]);
  expect((await relaunch()).savesOf('count')).toEqual([]);
});

test('a game given up stays so for a tab that is behind, and goes on in one that plays further', async () => {
  const app = await relaunch();
  await end(app, runAfter('game', 3), 'abandoned');
  app.writeSave(runAfter('game', 2));
  expect(app.savesOf('count')).toEqual([]);
  app.writeSave(runAfter('game', 4));
  expect(app.savesOf('count')).toHaveLength(1);
  const kill = flushLocalStorage();
  await end(app, runAfter('game', 4), 'abandoned');
  await app.settle();
  kill();
  expect((await relaunch()).savesOf('count')).toEqual([]);
});

test('catching up with an erasure spares what was played after it', async () => {
  let app = await relaunch();
  await end(app, runAfter('before', 1));
  const kill = flushLocalStorage();
  await app.eraseEverything();
  kill();
  const mend = breakDatabase();
  app = await relaunch();
  await app.settle();
  await end(app, runAfter('after', 1));
  mend();
  expect((await found()).results).toEqual(['after']);
});

test('a damaged note of an erasure erases nothing', async () => {
  const app = await relaunch();
  await app.eraseEverything();
  localStorage.setItem('pocket-classics:setting:pitch', '{"format":1,"value":4,"changedAt":1}');
  localStorage.setItem('pocket-classics:erasure', '{"for');
  expect((await relaunch()).defineSetting('pitch', v.number(), 3).get()).toBe(4);
});

test.each([
  ['set back', -400 * DAY, -400 * DAY],
  ['once far ahead', 9000 * DAY, 0],
])('with a clock %s, the latest save, photo and setting are the last ones made', async (_, second, third) => {
  const app = await relaunch();
  const pitch = app.defineSetting('pitch', v.number(), 0);
  const orders = [];
  for (const [index, shift] of [0, second, third].entries()) {
    vi.setSystemTime(NOON + shift);
    app.writeSave(runAfter(`game-${index}`, 1));
    app.writeSave(runAfter(`game-${index}`, 2));
    await app.addPhoto({ name: `photo-${index}`, type: 'image/png', bytes: new ArrayBuffer(1) });
    pitch.set(index);
    const { order, changedAt } = JSON.parse(localStorage.getItem('pocket-classics:setting:pitch'));
    orders.push(order ?? changedAt);
  }
  expect(app.savesOf('count').map(({ id }) => id)).toEqual(['game-2', 'game-1', 'game-0']);
  expect((await app.allPhotos()).map(({ name }) => name)).toEqual(['photo-0', 'photo-1', 'photo-2']);
  expect(orders[0] < orders[1] && orders[1] < orders[2]).toBe(true);
});

test('with the clock set back, a slower game is no record and its replay is kept', async () => {
  const app = await relaunch();
  const past = Array.from({ length: 1100 }, (_, index) => result({ endedAt: NOON - 2000 + index, time: 5000 }));
  await app.changeDatabaseOrThrow([
    ...app.newBatches(past.slice(0, -310)),
    ...past.map(({ id }) => [`replay:${id}`, runAfter(id, 1)]),
  ]);
  for (const each of past.slice(-310)) localStorage.setItem(`pocket-classics:result:${each.id}`, JSON.stringify(each));
  vi.setSystemTime(NOON - 400 * DAY);
  await end(app, runAfter('slow', 9));
  const { recordsAmong } = await import('../../src/core/result.ts');
  const results = await app.allResults();
  expect([recordsAmong(results), results.at(-1)]).toMatchObject([[past[0]], { id: 'slow', endedAt: Date.now() }]);
  const { items: replays } = await app.listReplayIds();
  expect([replays.length, replays.includes('slow')]).toEqual([1001, true]);
});

// This sample is what a killed browser left, with a wrong clock. Never change it: every later release must open it.
test('copies, orders and the notes of dropped saves and of an erasure open whole', async () => {
  const { local, database } = JSON.parse(readFileSync('tests/app/frozen/killed-storage.json', 'utf8'));
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  await (await launch()).changeDatabaseOrThrow(database);
  expect(await found()).toEqual({ saves: [['going', 'ADADAD']], results: ['first', 'second'], pitch: 2 });
  const app = await relaunch();
  expect([app.defineSetting('pitch', v.number(), 0).get(), app.troubles]).toEqual([2, []]);
});

test('a stale save is not copied over a later one that a failed launch could not read', async () => {
  const before = await launch();
  before.writeSave(runAfter('one', 1));
  const kill = flushLocalStorage();
  before.writeSave(runAfter('one', 60));
  await before.settle();
  kill();
  const app = await launch();
  const mend = breakDatabase();
  expect(await app.recover()).toBe('failed');
  mend();
  app.writeSave(runAfter('one', 1));
  await app.settle();
  await app.recover();
  expect(app.savesOf('count')).toMatchObject([{ time: 60_000 }]);
});

// Never change this sample either.
test('of a setting and its copy, the later change stands', async () => {
  const { local, database } = JSON.parse(readFileSync('tests/app/frozen/setting-copies.json', 'utf8'));
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  const app = await launch();
  await app.changeDatabaseOrThrow(database);
  const settings = ['theme', 'sound', 'language'].map((name) => app.defineSetting(name, v.unknown(), undefined));
  const heard = [];
  for (const setting of settings) setting.watch((value) => heard.push(value));
  expect(await app.recover()).toBe('changed');
  expect([settings.map((setting) => setting.get()), heard]).toEqual([
    ['dark', false, 'pl'],
    ['dark', 'pl'],
  ]);
});

test('a setting from a backup survives a kill', async () => {
  const app = await relaunch();
  const kill = flushLocalStorage();
  await app.changeBothOrThrow(new Map([['setting:pitch', { format: 1, value: 7, changedAt: 1 }]]), new Map());
  await app.settle();
  kill();
  expect((await found()).pitch).toBe(7);
});

test('a choice that this version lacks is reported once, and its copy does not bring it back', async () => {
  const newer = await relaunch();
  newer.defineSetting('pitch', v.string(), '').set('high');
  await newer.settle();
  for (const troubles of [['damaged'], []]) {
    const app = await relaunch();
    expect([pitchOf(app).get(), app.troubles]).toEqual([0, troubles]);
    await app.settle();
  }
});

test('a tab that was open during an erasure stores nothing more, and hears of it once', async () => {
  const stale = await relaunch();
  const { keepDrills } = await import('../../src/platform/storage/drills.ts');
  const { watchErasure } = await import('../../src/platform/storage/erasure.ts');
  const heard = vi.fn();
  watchErasure(heard);
  const comeBack = () => dispatchEvent(new Event('pageshow'));
  comeBack();
  expect(heard).not.toHaveBeenCalled();

  const eraser = await relaunch();
  await eraser.eraseEverything();
  stale.writeSave(runAfter('going', 3));
  pitchOf(stale).set(5);
  await end(stale, runAfter('won', 3));
  await keepDrills([newDrill('count', { skill: 'finish', problem: 1 }, true, NOON)]);
  await stale.addPhoto({ name: 'cat', type: 'image/png', bytes: new ArrayBuffer(1) });
  await stale.settle();
  expect([Object.keys(localStorage), await eraser.databaseKeys('')]).toEqual([
    ['pocket-classics:erasure'],
    ['erasure'],
  ]);
  comeBack();
  comeBack();
  expect(heard).toHaveBeenCalledOnce();
});
