// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { writeLog } from '../../src/core/log.ts';
import { result } from '../core/samples.ts';
import { breakDatabase, DAY, launch, NOON, runAfter } from '../platform/device.ts';
import { exported, next, press, ready, restore, visit } from './drill-visits.ts';

vi.mock('../../src/app/game-list.ts', async () => ({ count: (await import('./count-game.ts')).trainedCard() }));

const dueAtHome = async () => (await import('../../src/app/home/due-drills.ts')).countDueDrills();
const shown = (selector: string) => vi.waitUntil(() => $(selector).text());

/** Plays to a goal of 4, and returns the link of the result's advice. */
async function overshoot() {
  const { mountGame } = await import('./mount.ts');
  const { cardOf } = await import('../../src/app/games.ts');
  const { leave } = await mountGame(cardOf('count'), 'goal=4');
  for (const _ of [1, 2]) press('+3');
  expect(await vi.waitUntil(() => $('.advice').text())).toBe('You overshot.');
  const link = $('.advice').attr('href');
  leave();
  return link;
}

const onBoard = () => [$('.caption').text(), $('output').text()];
const [OWN, FRESH] = [
  ['Skill finish · From your game', '8/9'],
  [expect.stringContaining('Skill finish · Difficulty'), '6/9'],
];

test('a slip leads from the result to its drill, which comes back soon when missed and later when solved', async () => {
  const app = await launch();
  await visit(await overshoot());
  expect(onBoard()).toEqual(OWN);
  press('+2');
  expect([$('.drill-words').text(), $('[data-status=lost]').length]).toEqual(['Not this time. It was 1.', 1]);
  await next();
  expect(onBoard()).toEqual(FRESH);
  vi.setSystemTime(Date.now() + 30_000);
  press('+3');
  await next();
  expect(onBoard()).toEqual(['Skill finish · Seen before, so not rated', '8/9']);
  press('+1');
  expect(document.activeElement.textContent).toBe('Next');
  await app.settle();
  expect([app.recentResults().length, app.savesOf('count').length]).toEqual([1, 0]);

  await launch();
  await visit('#/drills');
  expect($('.row small').text()).toBe('After 2 drills');
  vi.setSystemTime(NOON + DAY);
  // On the page that is still open.
  await expect.poll(() => $('.row small').text()).toBe('1 drill is waiting');
});

test('a new player has fresh drills, and one whose answer was shown is kept and takes no more moves', async () => {
  const app = await launch();
  await visit('#/drills?game=count&skill=far');
  press('Show me');
  press('+3');
  expect(onBoard()).toEqual(['Skill far · Difficulty 800', '6/9']);
  press('Try again');
  await vi.waitUntil(() => $('[data-status=ready]').length);
  press('+3');
  expect([$('.drill-words b').text(), $('.tools b').text()], 'a second go does not count').toEqual(['Right!', '720']);
  await app.settle();
  vi.setSystemTime(NOON + 60_000);
  await visit('#/drills');
  expect($('.row small').text()).toBe('1 drill is waiting');
});

async function playGames(app, count: number, fields = {}) {
  for (let game = 0; game < count; game++) {
    const ended = result({ endedAt: Date.now() + app.recentResults().length, ...fields });
    app.addResult(ended);
    await app.addReplay(runAfter(ended.id, 1, { setup: { goal: 1 }, log: writeLog([{ at: 0, action: 1 }]) }));
  }
}

test('the map is made from kept replays, and claims nothing from too few real games', async () => {
  const app = await launch();
  await playGames(app, 4);
  await playGames(app, 3, { helped: true });
  await playGames(app, 3, { counts: false });
  await visit('#/drills');
  expect($('[data-skill=finish]').text()).toBe('Skill finish');
  await playGames(app, 1);
  await visit('#/drills');
  expect($('[data-skill=finish]').text()).toBe('Skill finish100% right · 0:01.5');
});

test('only the latest games are studied, and each only once', async () => {
  const app = await launch();
  const { cardOf } = await import('../../src/app/games.ts');
  const study = vi.spyOn((await cardOf('count').load()).game.training, 'study');
  await playGames(app, 65);
  for (const _ of [1, 2]) await visit('#/drills');
  await playGames(app, 1);
  await visit('#/drills');
  expect([study.mock.calls.length, (await app.databaseKeys('study:')).length]).toEqual([61, 60]);
});

test('drills go into a backup, and two devices’ tries merge', async () => {
  const frozen = JSON.parse(readFileSync('tests/app/frozen/drills.json', 'utf8'));
  const withDrills = (drills) => restore({ ...frozen.backup, drills });
  const app = await launch();
  const [drill] = frozen.backup.drills;
  await withDrills([{ ...drill, tries: drill.tries.slice(1) }]);
  await withDrills([{ ...drill, tries: drill.tries.slice(0, 1) }]);
  expect((await withDrills([drill])).value.isChanged).toBe(false);
  const { askToGiveUpSetting } = await import('../../src/app/play/runs/giving-up.ts');
  expect(askToGiveUpSetting.get()).toBe(false);
  await app.changeDatabaseOrThrow(Object.entries(frozen.database));
  expect((await exported()).drills).toEqual([drill]);
  const { listStudies } = await import('../../src/platform/storage/studies.ts');
  expect((await listStudies()).items).toEqual(Object.values(frozen.database));
});

test('missed fresh drills never push out the player’s own', async () => {
  await launch();
  const { newDrill } = await import('../../src/core/drill.ts');
  const { keepDrills, listDrills } = await import('../../src/platform/storage/drills.ts');
  await keepDrills(
    Array.from({ length: 155 }, (_, at) => newDrill('count', { skill: 'far', problem: at }, at === 0, at)),
  );
  const { items } = await listDrills();
  expect([items.length, items.filter(({ isOwn }) => isOwn).length]).toEqual([151, 1]);
});

test('a drill that cannot be played is neither counted nor shown', async () => {
  await launch();
  const [drill] = JSON.parse(readFileSync('tests/app/frozen/drills.json', 'utf8')).backup.drills;
  const { keepDrills } = await import('../../src/platform/storage/drills.ts');
  await keepDrills([
    { ...drill, tries: [], id: 'damaged', problem: null },
    { ...drill, tries: [], id: 'newer', skill: 'unknown' },
  ]);
  await visit('#/drills');
  expect($('.row small').text()).toBe('Find your rating');
  expect(await dueAtHome()).toBe(0);
  await visit('#/drills?game=count&skill=finish&drill=damaged');
  expect(onBoard()).toEqual(FRESH);
});

test('three drills wait in a day however many are due, and home and the page agree', async () => {
  const app = await launch();
  const { newDrill } = await import('../../src/core/drill.ts');
  const { keepDrills } = await import('../../src/platform/storage/drills.ts');
  const drills = Array.from({ length: 12 }, (_, at) =>
    newDrill('count', { skill: 'far', problem: { left: 1 } }, true, at),
  );
  await keepDrills(drills.map((drill, at) => ({ ...drill, id: `own${at}` })));
  const waiting = async () => {
    await app.settle();
    await visit('#/drills');
    return [await dueAtHome(), $('.has-waiting small').text()];
  };
  expect(await waiting()).toEqual([3, '3 drills are waiting']);
  for (const id of ['own0', 'own1', 'own2']) {
    await visit(`#/drills?game=count&drill=${id}`);
    press('+1');
  }
  expect(await waiting()).toEqual([0, '']);
  vi.setSystemTime(NOON + 2 * DAY);
  expect(await waiting()).toEqual([3, '3 drills are waiting']);
});

test('the frozen list of drills that were passed over opens', async () => {
  localStorage.setItem('pocket-classics:passed-over', readFileSync('tests/app/frozen/passed-over.json', 'utf8'));
  await launch();
  expect((await import('../../src/platform/storage/passed-over.ts')).passedOver()).toEqual(['count-1hgvr23']);
});

test('H shows the answer, and N goes on', async () => {
  await launch();
  await visit('#/drills?game=count');
  const type = (key: string) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  type('h');
  expect($('[data-verdict]').attr('data-verdict')).toBe('shown');
  type('n');
  await ready();
  expect($('.caption').text()).toBe('Skill finish · Difficulty 720');
});

test('without the database the screen says so, and a result still leads to its drill', async () => {
  await launch();
  breakDatabase();
  await visit(await overshoot());
  expect(onBoard()).toEqual(OWN);
  await visit('#/drills');
  expect(await shown('.note')).toContain('blocks its database');
});

test.each([
  ['game=chess', 'no drills for a game called “chess”'],
  ['game=count&skill=<b>', 'no skill called “<b>”'],
  ['game=count&mode=<b>', 'no way to play drills called “<b>”'],
  ['game=count&mode=rush&seed=-1', 'damaged or cut off'],
  ['game=count&mode=rush&seed=4294967296', 'damaged or cut off'],
  ['game=count&mode=climb&beat=3', 'damaged or cut off'],
])('%s names its cause and shows the drills', async (query, cause) => {
  await launch();
  await visit(`#/drills?${query}`);
  expect([$('[role=alert]').text(), $('.skill').length]).toEqual([expect.stringContaining(cause), 2]);
});

test('a guest’s present is not studied, and a board that was spelt out adds nothing to the skills', async () => {
  await launch();
  const { isStudied, studyRun } = await import('../../src/app/drills/studying.ts');
  expect(isStudied(result({ purpose: { kind: 'present', id: 'gift', words: '' } }))).toBe(false);
  const training = { study: async () => ({ tallies: [{ skill: 'far', met: 1, right: 1, time: 5 }], slips: [] }) };
  const talliesFor = async (kind: string) =>
    (await studyRun({ training }, runAfter(kind, 1), result({ purpose: { kind } }))).tallies.length;
  expect([await talliesFor('free'), await talliesFor('given')]).toEqual([1, 0]);
});
