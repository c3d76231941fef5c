// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays } from '../../src/core/day.ts';
import { upgrade } from '../../src/core/upgrade.ts';
import { onDay, onOldDaily, onStage, result } from '../core/samples.ts';
import { breakDatabase, DAY, fillLocalStorage, flushLocalStorage, launch, NOON, runAfter } from '../platform/device.ts';

const TODAY = '2027-01-31';
const update = vi.hoisted(() => vi.fn());
vi.mock('../../src/platform/updates.ts', () => ({ pendingUpdate: () => update, updateArrived: { listen() {} } }));

const SCREENS = {
  home: async () => (await import('../../src/app/home/home.ts')).showHome,
  calendar: async () => (await import('../../src/app/daily/calendar.ts')).showCalendar,
  settings: async () => (await import('../../src/app/settings/settings.ts')).showSettings,
  records: async () => (await import('../../src/app/records/records.ts')).showRecords,
};

function newVisit() {
  const visit = new AbortController();
  onTestFinished(() => {
    visit.abort();
    $('body').empty();
  });
  return visit.signal;
}

async function show(name: keyof typeof SCREENS, query = '') {
  const root = $(document.createElement('main')).appendTo('body');
  await (await SCREENS[name]())({ root, name, query, signal: newVisit() });
  return root;
}

const mines = (fields = {}) => result({ game: 'mines', level: '9x9/10/any', ...fields });
const oldDaily = (day: string, fields = {}) => mines({ ...onOldDaily(day), ...fields });
const dayResult = (day: string, fields = {}) => mines({ ...onDay(day), ...fields });
const stage = (id: string, fields = {}) => mines({ ...onStage(id), ...fields });
const stagesWon = (home: JQuery) => home.find('a[href="#/path?game=mines"] b').text();
const backupOf = (content) => {
  const empty = { settings: [], results: [], saves: [], replays: [], photos: [], aside: [] };
  return new File([JSON.stringify({ app: 'pocket-classics', format: 1, ...empty, ...content })], 'backup.json');
};
const importBackup = async (content) =>
  (await import('../../src/app/backup/import.ts')).importBackup(backupOf(content), new Map());

/** The files that are downloaded from now on. */
function catchDownloads() {
  const files: File[] = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `blob:${files.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  return files;
}

/** A streak of 30 days, all but the last two shelved, and a database that has failed since. */
async function failInMidVisit() {
  const app = await launch();
  await app.changeDatabaseOrThrow([
    ...app.newBatches(Array.from({ length: 28 }, (_, index) => oldDaily(addDays(TODAY, index - 29)))),
  ]);
  for (const day of [addDays(TODAY, -1), TODAY]) app.addResult(oldDaily(day));
  await app.settle();
  return { app, mend: breakDatabase() };
}

test('without the database, home and the calendar do not pass a part of the streak off as all of it', async () => {
  const { app, mend } = await failInMidVisit();
  const [home, calendar] = [await show('home'), await show('calendar')];
  expect([home.find('.day-streak').text(), app.troubles]).toEqual(['At least 2 days in a row', ['noDatabase']]);
  expect(calendar.find('.badge').text()).toBe('At least 2 days in a row');
  expect(calendar.find('[role=alert]').text()).toContain('Older results and replays are missing');
  expect(calendar.text()).not.toContain('Not played yet');
  mend();
  expect((await show('home')).find('.day-streak').text()).toBe('30 days in a row');
});

test('without the database, the records and the CSV say what they lack, and an import that needs it changes nothing', async () => {
  await failInMidVisit();
  expect((await show('records')).find('[role=alert]').text()).toContain('Older results and replays are missing');
  const files = catchDownloads();
  await (await import('../../src/app/backup/results-csv.ts')).saveResultsCsv(newVisit());
  expect(files.map(({ name }) => name)).toEqual(['pocket-classics-results-incomplete.csv']);
  expect($('.toast [role=alert]').text()).toContain('lacks the older results');
  const before = { ...localStorage };
  const aside = [{ name: 'for the database', text: '' }];
  expect((await importBackup({ results: [mines()], aside })).problem).toContain('blocks its database');
  expect({ ...localStorage }).toEqual(before);
});

test('home has the stage that was won while localStorage was full', async () => {
  const app = await launch();
  app.addResult(mines());
  app.addResult(stage('one'));
  fillLocalStorage();
  app.addResult(stage('two'));
  await app.settle();
  await launch();
  expect(stagesWon(await show('home'))).toBe('2');
});

test.each([5, 300])(
  'home has the stars, the record and the game to continue after a killed import of %i results',
  async (count) => {
    (await launch()).addResult(stage('one'));
    const kill = flushLocalStorage();
    const results = [stage('two'), ...Array.from({ length: count }, (_, index) => mines({ time: 4000 + index }))];
    await importBackup({ results, saves: [runAfter('going', 1, { game: 'mines', savedAt: 1 })] });
    kill();
    const app = await launch();
    const home = await show('home');
    expect([stagesWon(home), home.find('.game-card .begun').length]).toEqual(['2', 1]);
    expect(app.recentResults()).toEqual(expect.arrayContaining(results.slice(0, 2)));
  },
);

test('a board won by its first tap is nobody’s best, and the records say why', async () => {
  const app = await launch();
  app.addResult(mines({ level: '9x9/10/classic', time: 9000 }));
  app.addResult(mines({ level: '9x9/1/any', time: 0, moves: 1 }));
  const records = await show('records');
  expect([records.find('[data-level]').length, records.find('[data-result] .outcome small').first().text()]).toEqual([
    1,
    'Won at once',
  ]);
});

test('one game has no statistics and sets no record, and the one that beats it does', async () => {
  const app = await launch();
  const shown = async () => {
    history.replaceState(null, '');
    const records = await show('records');
    records.find('.level').trigger('click');
    return ['.figures', '.top-ten', '.record'].map((part) => records.find(part).length);
  };
  app.addResult(mines({ time: 9000 }));
  expect(await shown()).toEqual([0, 0, 0]);
  app.addResult(mines({ time: 8000 }));
  expect(await shown()).toEqual([1, 1, 1]);
});

const mainKeys = (home: JQuery) => $.map(home.find('.primary').get(), (key) => key.getAttribute('href'));

test('home’s one main button is a lesson until the player has won something else', async () => {
  const app = await launch();
  const first = await show('home');
  expect([mainKeys(first), first.find('.learn').length]).toEqual([['#/mines?stage=1'], 3]);
  expect(first.find('a[href="#/mines"]').text()).toContain('Play');
  expect(first.find(`a[href*="${TODAY}"]`)).toHaveLength(3);
  app.addResult(stage('one', { game: 'snake' }));
  expect(mainKeys(await show('home'))).toEqual(['#/snake?stage=2']);
  app.addResult(mines({ outcome: 'lost' }));
  expect(mainKeys(await show('home'))).toEqual(['#/mines?stage=1']);
  app.addResult(mines());
  const later = await show('home');
  expect([mainKeys(later), later.find('.learn').length]).toEqual([[`#/mines?today=${TODAY}`], 2]);
});

test('each lesson that home can lead to is one', async () => {
  await launch();
  const { GAMES, loadGame } = await import('../../src/app/games.ts');
  const { stagesOf } = await import('../../src/app/path/stages.ts');
  const { LESSON_COUNT } = await import('../../src/app/home/standing.ts');
  for (const card of GAMES) {
    const stages = stagesOf(await loadGame(card)).slice(0, LESSON_COUNT);
    expect(stages.filter(({ stage }) => stage.startLesson)).toHaveLength(LESSON_COUNT);
  }
});

test('home shows the best of the level that was played last, and the drills that are due', async () => {
  const app = await launch();
  for (const fields of [{ level: '16x16/40/any' }, { time: 9000 }, { time: 8120 }, { time: 20, helped: true }])
    app.addResult(mines(fields));
  const { newDrill } = await import('../../src/core/drill.ts');
  const drills = [1, 2, 3].map((problem) => newDrill('mines', { skill: 'single', problem }, true, 1));
  drills[0].tries = [{ at: Date.now(), isSolved: true }];
  await (await import('../../src/platform/storage/drills.ts')).keepDrills(drills);
  const home = await show('home');
  expect([home.find('.best').text(), home.find('.drills-row').text()]).toEqual(['Best: 0:08', '2 drills are waiting']);
  expect(home.find('.rating').length).toBe(0);
  (await import('../../src/platform/storage/ratings.ts')).noteRating('mines', 1240);
  expect((await show('home')).find('[href="#/mines"] .rating').text()).toBe('Drill rating: 1240');
});

test('the records count medals and list stars, and neither sets a record', async () => {
  const app = await launch();
  const [yesterday, before] = [addDays(TODAY, -1), addDays(TODAY, -2)];
  for (const [day, time] of [
    [before, 9001],
    [yesterday, 6000],
    [TODAY, 5000],
  ])
    app.addResult(dayResult(day, { time }));
  app.addResult(dayResult(TODAY, { counts: false }));
  app.addResult(dayResult(addDays(TODAY, -3), { helped: true }));
  app.addResult(stage('one', { time: 6000 }));
  const records = await show('records');
  expect(records.find('.level').trigger('click').text()).toBe('Today, day by day4 games');
  expect(records.find('.level-body').text()).toBe('Played4Gold1Silver1Bronze2');
  expect(records.find('.path-strip, .trend-line').length).toBe(0);
  expect(
    $.map(
      records.find('[data-result] .outcome small').get(),
      (line) => $(line).text() || $(line).children().attr('aria-label'),
    ),
  ).toEqual(['2 stars', 'Bronze', 'Practice', 'Gold', 'Silver', 'Bronze']);
});

test('a backup with a medal, a stage and their saves is restored whole', async () => {
  const frozen = JSON.parse(readFileSync('tests/app/frozen/medals-and-stars.json', 'utf8'));
  await launch();
  await importBackup(frozen);
  const app = await launch();
  const home = await show('home');
  expect([stagesWon(home), home.find('.today .medal').attr('data-medal')]).toEqual(['1', 'silver']);
  expect(app.recentResults()).toEqual(frozen.results.map(upgrade));
  expect(app.savesOf('slide')).toEqual(frozen.saves.map(upgrade));
  expect(await app.readReplay('warm-up')).toEqual(upgrade(frozen.replays[0]));
});

test('gifts in use come through a backup, and go with everything else', async () => {
  const chosen = async () => [
    (await import('../../src/games/mines/settings.ts')).skinSetting,
    (await import('../../src/games/slide/settings.ts')).pictureSetting,
    (await import('../../src/games/snake/settings.ts')).patternSetting,
  ];
  const inUse = async () => (await chosen()).map((setting) => setting.get());
  const gifts = ['lagoon', 'penguins', 'tiger'];
  const app = await launch();
  for (const [index, setting] of (await chosen()).entries()) setting.set(gifts[index]);
  const files = catchDownloads();
  await (await import('../../src/app/backup/export.ts')).saveBackup(newVisit());
  await app.eraseEverything();
  await launch();
  expect(await inUse()).toEqual([null, null, 'spotted']);
  await importBackup(JSON.parse(await files[0].text()));
  (await import('../../src/platform/storage/settings.ts')).rereadSettings();
  expect(await inUse()).toEqual(gifts);
});

test.each([
  ['left open', () => vi.advanceTimersByTime(1000)],
  [
    'woken',
    () => {
      vi.setSystemTime(NOON + 20 * 3_600_000);
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ],
])('home and the calendar, %s, turn to the new day', async (_, passMidnight) => {
  vi.setSystemTime(new Date(2027, 0, 31, 23, 59, 59));
  (await launch()).addResult(dayResult(TODAY));
  const [home, calendar] = [await show('home'), await show('calendar')];
  expect(home.find('.today .medal')).toHaveLength(1);
  passMidnight();
  for (const page of [home, calendar]) expect(page.find('a:not(.key)[href*="today=2027-02-01"]')).toHaveLength(3);
  expect([home.find('.today .medal').length, calendar.find('[aria-current=date]').attr('data-day')]).toEqual([
    0,
    '2027-02-01',
  ]);
});

test('old daily boards show in the calendar, lead to their replays and keep their place in the streak', async () => {
  const app = await launch();
  app.addResult(dayResult(addDays(TODAY, -2), { helped: true }));
  app.addResult(oldDaily(addDays(TODAY, -1)));
  app.addResult(oldDaily(TODAY, { id: 'old', helped: true }));
  const [home, calendar] = [await show('home'), await show('calendar')];
  expect(calendar.find('a[href="#/replay?run=old"]').text()).toMatch(/with help/i);
  for (const page of [home, calendar]) expect(page.text()).toContain('3 days in a row');
  expect(['solved', 'bronze'].map((mark) => calendar.find(`.pips [data-medal=${mark}]`).length)).toEqual([2, 1]);
  // The day’s own board is still to be tried.
  expect(home.find('.today .primary').attr('href')).toBe(`#/mines?today=${TODAY}`);
});

test('Today’s card leads to the first board that is untried, and then to an ending that shares the day', async () => {
  const app = await launch();
  app.addResult(dayResult(TODAY, { time: 4200 }));
  app.addResult(dayResult(TODAY, { game: 'snake', outcome: 'lost' }));
  expect((await show('home')).find('.today .primary').attr('href')).toBe(`#/slide?today=${TODAY}`);
  app.addResult(dayResult(TODAY, { game: 'slide', time: 83_000, helped: true }));
  const share = vi.fn();
  vi.stubGlobal('navigator', { languages: ['en-GB'], userAgent: '', share });
  onTestFinished(() => void vi.unstubAllGlobals());
  (await show('home')).find('.today button').trigger('click');
  await vi.waitUntil(() => $('.podium').length > 0);
  expect($('.day-news').text()).toBe('Tomorrow: A gentle start');
  $('[data-item=share-day]').trigger('click');
  $('[data-item=skip]').trigger('click');
  const [{ text, url }] = await vi.waitUntil(() => share.mock.lastCall);
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^Pocket Classics · .*31.* 2027 · The big one$/),
    '🥇 Minesweeper 0:04',
    '🥉 Sliding puzzle 1:23 (with help)',
    '⚪ Snake –',
  ]);
  expect(url.split('&friend=')[0]).toBe(`${location.origin}/#/daily?day=${TODAY}`);
  history.replaceState(null, '');
  const linked = await show('calendar', 'day=2031-05-06');
  expect(linked.find('section').first().find('a[href$="today=2031-05-06"]')).toHaveLength(3);
});

test('home’s Update button has its stable name', async () => {
  await launch();
  (await show('home')).find('[data-action=update]').trigger('click');
  expect(update).toHaveBeenCalledOnce();
});

test('a backup restores a board that was replaced since, for good', async () => {
  const app = await launch();
  app.writeSave(runAfter('board', 0));
  const saves = app.savesOf('count');
  app.removeSave(saves[0]);
  await app.settle();
  await importBackup({ saves });
  const next = await launch();
  await next.recover();
  expect(next.savesOf('count')).toEqual(saves);
});

test('a game waits half a second for a silent database, and is drawn again where a late one brings something back', async () => {
  const app = await launch();
  await app.changeDatabaseOrThrow([['save:count:going', runAfter('going', 1, { savedAt: 1 })]]);
  const { savesOf } = await launch();
  const { recoverAtLaunch, waitForRecovery } = await import('../../src/app/launch/recovery.ts');
  const redraw = vi.fn();
  const recovered = recoverAtLaunch(redraw);
  const waited = waitForRecovery();
  vi.advanceTimersByTime(500);
  await waited;
  expect(savesOf('count')).toEqual([]);
  await recovered;
  expect([savesOf('count').length, redraw.mock.calls.length]).toEqual([1, 1]);
});

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/26.0 Safari/604.1';

function pretend(device: object) {
  vi.stubGlobal('navigator', { languages: ['en'], maxTouchPoints: 0, ...device });
  vi.stubGlobal('isSecureContext', true);
  onTestFinished(() => vi.unstubAllGlobals());
}

test.each([
  ['an iPhone', { userAgent: IPHONE }, /⋯.*Share.*View More.*Add to Home Screen/],
  ['an iPad', { userAgent: MAC, maxTouchPoints: 5 }, /Share.*View More.*Add to Home Screen/],
  ['a Mac', { userAgent: MAC }, /File.*Add to Dock/],
  ['Chrome on a Mac', { userAgent: MAC.replace('Version', 'Chrome') }, /menu.*Install/],
])('the install steps on %s', async (_, device, steps) => {
  pretend(device);
  await launch();
  (await import('../../src/app/install/steps.ts')).showInstallSteps(newVisit());
  expect($('.steps').text()).toMatch(steps);
});

test('a file is shared in an installed iPhone app alone, and closing the share sheet asks nothing more', async () => {
  const share = vi.fn().mockRejectedValue(new DOMException('Closed', 'AbortError'));
  const { saveFiles } = await import('../../src/ui/sheets/save-files.ts');
  const downloads = catchDownloads();
  const [inBrowser, inApp] = ['browser.txt', 'app.txt'].map((name) => new File([''], name));
  pretend({ userAgent: IPHONE, canShare: () => true, share });
  await saveFiles([inBrowser], newVisit());
  navigator.standalone = true;
  await saveFiles([inApp], newVisit());
  expect([downloads[0].name, downloads.length, share.mock.calls[0][0].files[0].name]).toEqual([
    'browser.txt',
    1,
    'app.txt',
  ]);
  expect($('dialog')).toHaveLength(0);
});

test('a backup past the limit is offered as several files, which together restore it', async () => {
  const app = await launch();
  Object.assign((await import('../../src/core/limits.ts')).BYTE_LIMITS, { backup: 2000 });
  for (let count = 0; count < 20; count++) app.addResult(mines());
  const results = app.recentResults();
  const files = catchDownloads();
  await (await import('../../src/app/backup/export.ts')).saveBackup(newVisit());
  $('dialog .menu-item').trigger('click');
  expect(files.map(({ name }) => name)).toEqual([1, 2].map((part) => `pocket-classics-${TODAY}-${part}-of-2.json`));
  await app.eraseEverything();
  const { importBackup } = await import('../../src/app/backup/import.ts');
  for (const file of files.toReversed()) expect((await importBackup(file, new Map())).ok).toBe(true);
  expect(app.recentResults()).toEqual(results);
});

test('a level lists its ten best, and a game of scores has no win rate', async () => {
  const app = await launch();
  const scores = [5, 12, 7, 12, 3, 9, 1, 8, 2, 6, 4, 30];
  for (const score of scores) app.addResult(result({ game: 'snake', level: 'daily', outcome: 'lost', score }));
  app.addResult(result({ game: 'snake', level: 'daily', outcome: 'lost', score: 99, helped: true }));
  for (const time of [9000, 4000, 7000]) app.addResult(mines({ time }));
  const records = await show('records');
  expect(records.find('.level-body').text()).toBe('');
  records.find('.level').trigger('click');
  const bodyOf = (game) => records.find(`.progress:has([data-level^=${game}]) .level-body`);
  // Three games are too few for a trend, and the one with help is no part of it.
  expect($.map(records.find('.trend-line p').get(), ({ textContent }) => textContent)).toEqual(['At first 7', 'Now 6']);
  const topOf = (game) => $.map(bodyOf(game).find('.top-ten b').get(), ({ textContent }) => textContent);
  expect(topOf('snake').map((score) => Number.parseFloat(score))).toEqual([30, 12, 12, 9, 8, 7, 6, 5, 4, 3]);
  expect(topOf('mines')).toEqual(['0:04.00', '0:07.00', '0:09.00']);
  expect(['snake', 'mines'].map((game) => bodyOf(game).text().includes('Win rate'))).toEqual([false, true]);
});

test('riddles are counted by how cleanly they were solved, and never by time', async () => {
  const app = await launch();
  const riddle = (fields) => mines({ level: 'riddle/liar/2', isUntimed: true, mistakes: 0, ...fields });
  for (const fields of [{}, {}, { mistakes: 2 }, { helped: true }, { outcome: 'abandoned' }, {}])
    app.addResult(riddle(fields));
  const records = await show('records');
  expect(records.find('.level').trigger('click').find('b').text()).toBe('3 solved cleanly');
  expect(records.find('.level-body').text()).toBe('Played5Solved4Solved cleanly3');
  expect(records.find('.progress, .outcome').text()).not.toMatch(/\d:\d\d/);
});

test('the shelf has the streaks and the latest cups, and the rest a tap further', async () => {
  const app = await launch();
  for (let day = 0; day < 168; day++) app.addResult(dayResult(addDays('2026-01-05', day)));
  const shelf = (await show('calendar')).find('.shelf');
  const counts = () =>
    ['[data-streak]', '[data-trophy]', 'button:not([hidden])'].map((part) => shelf.find(part).length);
  expect(counts()).toEqual([3, 25, 1]);
  shelf.find('button').trigger('click');
  // Twenty-four weeks, and February to May.
  expect(counts()).toEqual([3, 28, 0]);
});

test('a game’s settings are in one sheet', async () => {
  await launch();
  const settings = await show('settings');
  expect(settings.text()).not.toMatch(/No guessing|Hold time/);
  const [row] = settings.find('button').filter((_, key) => key.textContent === 'Minesweeper');
  row.click();
  await vi.waitUntil(() => $('.sheet[open]').length);
  expect($('.sheet[open] > header').text()).toBe('Minesweeper');
  expect($('.sheet[open]').text()).toMatch(/^(?!.*No guessing).*Seconds to hold/);
});

test('a day’s ending that is open at midnight no longer speaks of today and tomorrow', async () => {
  await launch();
  const { openDayEnding } = await import('../../src/app/daily/ending.ts');
  openDayEnding(TODAY, { items: [dayResult(TODAY)], isWhole: true }, newVisit());
  const sheet = () => $('dialog[open]');
  expect(sheet().text()).toContain('Tomorrow');
  await vi.advanceTimersByTimeAsync(DAY / 2);
  expect([sheet().length, sheet().find('h2').text()]).toEqual([1, 'January 31, 2027']);
  expect(sheet().text()).not.toContain('Tomorrow');
});

test('the records are drawn again when the year turns, and not at other midnights', async () => {
  await launch();
  vi.setSystemTime(new Date(2027, 11, 30, 12));
  const redraw = vi.fn();
  await (await SCREENS.records())({ root: $('<main>').appendTo('body'), query: '', signal: newVisit(), redraw });
  await vi.advanceTimersByTimeAsync(DAY);
  expect(redraw).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(DAY);
  expect(redraw).toHaveBeenCalledOnce();
});
