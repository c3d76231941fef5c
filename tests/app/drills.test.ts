// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeLog } from '../../src/core/log.ts';
import { result } from '../core/samples.ts';
import { breakDatabase, DAY, launch, NOON, runAfter } from '../platform/device.ts';

vi.mock('../../src/app/game-list.ts', async () => ({ count: (await import('./count-game.ts')).trainedCard() }));

const press = (label: string) =>
  $('button')
    .filter((_, key) => key.textContent === label)[0]
    .click();
const shown = (selector: string) => vi.waitUntil(() => $(selector).text());

async function visit(link: string) {
  $('main').remove();
  const leaving = new AbortController();
  onTestFinished(() => {
    leaving.abort();
    $('body').empty();
  });
  const root = $(document.createElement('main')).appendTo('body');
  const { showDrills } = await import('../../src/app/drills/screen.ts');
  await showDrills({ root, name: 'drills', query: link.split('?')[1] ?? '', signal: leaving.signal });
}

async function next() {
  press('Next');
  await vi.waitUntil(() => $('[data-status=ready]').length);
}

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
  ['Skill finish · Drill', '6/9'],
];

test('a slip leads from the result to its drill, which comes back soon when missed and later when solved', async () => {
  const app = await launch();
  await visit(await overshoot());
  expect(onBoard()).toEqual(OWN);
  press('+2');
  expect([$('.drill-words').text(), $('[data-status=lost]').length]).toEqual(['Not this time. It was 1.', 1]);
  await next();
  expect(onBoard()).toEqual(FRESH);
  press('+3');
  vi.setSystemTime(Date.now() + 30_000);
  await next();
  expect(onBoard()).toEqual(OWN);
  press('+1');
  expect([$('.tools').text(), document.activeElement.textContent]).toEqual(['2 of 3', 'Next']);
  await app.settle();
  expect([app.recentResults().length, app.savesOf('count').length]).toEqual([1, 0]);

  await launch();
  await visit('#/drills');
  expect($('.row small').text()).toBe('Fresh drills');
  vi.setSystemTime(NOON + DAY);
  // On the page that is still open.
  await expect.poll(() => $('.row small').text()).toBe('1 drill is waiting');
});

test('a new player has fresh drills, and one whose answer was shown is kept and takes no more moves', async () => {
  const app = await launch();
  await visit('#/drills?game=count&skill=far');
  press('Show me');
  press('+3');
  expect(onBoard()).toEqual(['Skill far · Drill', '6/9']);
  press('Try again');
  await vi.waitUntil(() => $('[data-status=ready]').length);
  press('+3');
  expect([$('.drill-words b').text(), $('.tools').text()], 'a second go does not count').toEqual(['Right!', '0 of 1']);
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
  const restore = async (drills) => {
    const file = new File([JSON.stringify({ ...frozen.backup, drills })], 'backup.json');
    return (await import('../../src/app/backup/import.ts')).importBackup(file, new Map());
  };
  const app = await launch();
  const [drill] = frozen.backup.drills;
  await restore([{ ...drill, tries: drill.tries.slice(1) }]);
  await restore([{ ...drill, tries: drill.tries.slice(0, 1) }]);
  expect((await restore([drill])).value.isChanged).toBe(false);
  const { askToGiveUpSetting } = await import('../../src/app/play/runs/giving-up.ts');
  expect(askToGiveUpSetting.get()).toBe(false);
  await app.changeDatabaseOrThrow(Object.entries(frozen.database));
  const files = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `blob:${files.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await (await import('../../src/app/backup/export.ts')).saveBackup(new AbortController().signal);
  expect(JSON.parse(await (await vi.waitUntil(() => files[0])).text()).drills).toEqual([drill]);
  const { listStudies } = await import('../../src/platform/storage/studies.ts');
  expect((await listStudies()).items).toEqual(Object.values(frozen.database));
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
  expect($('.row small').text()).toBe('Fresh drills');
  await visit('#/drills?game=count&skill=finish&drill=damaged');
  expect(onBoard()).toEqual(FRESH);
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
])('%s names its cause and shows the drills', async (query, cause) => {
  await launch();
  await visit(`#/drills?${query}`);
  expect([$('[role=alert]').text(), $('.skill').length]).toEqual([expect.stringContaining(cause), 2]);
});
