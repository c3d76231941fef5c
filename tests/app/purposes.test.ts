// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { showCalendar } from '../../src/app/daily/calendar.ts';
import { showHome } from '../../src/app/home/home.ts';
import { awardOf, nameOf, PURPOSES, rulesOf } from '../../src/app/purposes/list.ts';
import { showRecords } from '../../src/app/records/records.ts';
import { showReplay } from '../../src/app/replay/screen.ts';
import { readChallenge, writeChallenge } from '../../src/core/challenge.ts';
import { daySeed } from '../../src/core/daily.ts';
import { localDay } from '../../src/core/day.ts';
import { readLog, writeLog } from '../../src/core/log.ts';
import { purposeSchema } from '../../src/core/purpose.ts';
import { addForeignReplay, addReplay } from '../../src/platform/storage/replays.ts';
import { addResult, recentResults } from '../../src/platform/storage/results.ts';
import { savesOf, writeSave } from '../../src/platform/storage/saves.ts';
import { el } from '../../src/ui/dom/elements.ts';
import { watchRoute } from '../../src/ui/navigation/history.ts';
import { onDay, onOldDaily, onStage, result } from '../core/samples.ts';
import { pathCard } from './count-game.ts';
import { act, choose, mountGame, press, remountGame, status } from './mount.ts';

vi.mock('../../src/app/game-list.ts', async () => ({ count: (await import('./count-game.ts')).pathCard() }));

const { cardOf } = await import('../../src/app/games.ts');
const card = cardOf('count');
const { game } = await pathCard().load();
const TODAY = localDay(new Date());
const GOAL = 4 + (daySeed('count', TODAY) % 3);
const rival = { outcome: 'won', time: 60_000, moves: 2, helped: false };

const board = () => $('output').text();
const headline = () => vi.waitUntil(() => $('.result[open] h2').text());
const logOf = (...moves: number[]) => writeLog(moves.map((action, index) => ({ at: index * 60_000, action })));
const runOf = (fields: object) => ({
  ...{ format: 2, game: 'count', rules: 1, purpose: { kind: 'free' }, counts: true },
  ...{ setup: { goal: 4 }, log: logOf(1, 3), time: 60_000, ...fields },
});

async function show(screen, query = '') {
  const visit = new AbortController();
  const root = el('main').appendTo(document.body);
  const leave = () => {
    visit.abort();
    root.remove();
  };
  onTestFinished(() => {
    leave();
    localStorage.clear();
  });
  await screen({ root, query, signal: visit.signal });
  return Object.assign(root, { leave });
}

test('each kind of purpose has its folder, and each folder its kind', () => {
  const kinds = purposeSchema.options.map((option) => option.entries.kind.literal);
  expect(new Set(kinds.map((kind) => rulesOf({ kind })))).toEqual(new Set(PURPOSES));
});

test.each([
  [{}, 'Count to 10', undefined],
  [{ ...onStage('five'), time: 6000 }, 'Stage 2 · Count to 5', '2 stars'],
  [onDay('2027-01-31'), 'Today · Jan 31', 'Gold'],
  [{ ...onDay('2027-01-31'), counts: false }, 'Today · Jan 31', undefined],
  [{ purpose: { kind: 'challenge', rival } }, 'Friend’s challenge · Count to 10', 'You beat your friend!'],
  [{ purpose: { kind: 'challenge', rival }, time: 70_000 }, 'Friend’s challenge · Count to 10', 'Your friend wins'],
  [{ purpose: { kind: 'race', rival } }, 'Ghost race · Count to 10', 'You beat your ghost!'],
  [{ purpose: { kind: 'against', rival } }, 'Against a replay · Count to 10', 'You beat the replay!'],
  [{ purpose: { kind: 'watch' }, counts: false }, 'Autopilot · Count to 10', undefined],
  [{ outcome: 'abandoned', match: { wins: [1, 0] } }, 'Count to 10', undefined],
])('%j is named “%s” and has earned %s', (fields, name, award) => {
  expect([nameOf(game, result(fields)), awardOf(result(fields))?.text]).toEqual([name, award]);
});

test('the records and a replay name a stage with its stars, and a challenge with its winner', async () => {
  addResult(result({ ...onStage('five'), time: 6000 }));
  addResult(result({ purpose: { kind: 'challenge', rival } }));
  const rows = (await show(showRecords)).find('[data-result]');
  expect(rows.eq(0).text()).toMatch(/Friend’s challenge.*You beat your friend!/);
  expect([rows.eq(1).text(), rows.eq(1).find('.stars').attr('aria-label')]).toEqual([
    expect.stringContaining('Stage 2 · Count to 5'),
    '2 stars',
  ]);
  await addReplay(runOf({ id: 'sent', purpose: { kind: 'challenge', rival: { ...rival, time: 5 } } }));
  expect((await show(showReplay, 'run=sent')).find('.caption').text()).toBe(
    'Replay · Friend’s challenge · Count to 4 · Your friend wins',
  );
});

test('home and the calendar show a day’s board that is begun, and the game’s card stays the free game’s', async () => {
  const { leave } = await mountGame(card, `today=${TODAY}`);
  press('+1');
  leave();
  const home = await show(showHome);
  expect([
    home.find('.today .begun-mark').length,
    home.find('.today .primary').text(),
    home.find('.game-card .begun').length,
  ]).toEqual([1, 'Continue', 0]);
  const calendar = await show(showCalendar);
  expect(calendar.find(`[data-day="${TODAY}"]`).attr('aria-label')).toContain('Count: Begun');
  expect(calendar.find(`a[href*="${TODAY}"]`).text()).toContain('Begun');
});

test('a tab that another has overtaken on a day’s board catches up, so that its hint is not lost', async () => {
  const { screen } = await mountGame(card, `today=${TODAY}`);
  press('+1');
  writeSave({ ...screen.shown.runner.run, log: logOf(1, 1, 1), time: 120_000 });
  dispatchEvent(new StorageEvent('storage', { key: null }));
  act('hint');
  expect(readLog(savesOf('count')[0].log).map(({ action }) => action)).toEqual([1, 1, 1, -2]);
});

test('a friend’s link to an old daily board that was played finds no winner', async () => {
  addResult(result({ id: 'old', ...onOldDaily('2026-03-09') }));
  await addReplay(runOf({ id: 'old', ...onOldDaily('2026-03-09') }));
  await mountGame(card, await writeChallenge('challenge=', runOf({}), rival));
  press('+2', '+2');
  expect(await headline()).toBe('No winner');
});

test('practice says what it is, begins again at its moment, and Back finds that moment in the replay', async () => {
  await addReplay(
    runOf({ id: 'day', ...onDay(TODAY), setup: { goal: GOAL }, log: logOf(1, 1, GOAL - 2), time: 120_000 }),
  );
  history.replaceState(null, '', '#/replay?run=day');
  const replay = await show(showReplay, 'run=day');
  press('One step on', 'One step on');
  const entry = history.state;
  press('Play on from here');
  replay.leave();
  const { screen, leave } = await mountGame(card, location.hash.split('?')[1]);
  expect([$('.caption').text(), board()]).toEqual([`Practice Count to ${GOAL}`, `2/${GOAL}`]);
  for (const again of [() => act('new'), () => screen.restart()]) {
    press('+1');
    again();
    await expect.poll(board).toBe(`2/${GOAL}`);
  }
  expect(recentResults()).toEqual([]);
  // A friend who gets it has the day's board, and does not lose the day to it.
  const claim = await writeChallenge('', { ...screen.shown.runner.run, log: undefined }, rival);
  expect((await readChallenge(claim, 'count', game.rules)).value.daily).toBe(TODAY);
  leave();
  history.replaceState(entry, '');
  await show(showReplay, 'run=day');
  expect(board()).toBe(`2/${GOAL}`);
});

test('a try against a replay can be tried again', async () => {
  await addForeignReplay(runOf({ id: 'foreign-one', source: { player: '', program: '' } }));
  await mountGame(card, 'against=foreign-one');
  press('+3', '+3');
  expect([await headline(), $('.result .primary').text()]).toEqual(['The replay wins', 'Try again']);
  act('new');
  await expect.poll(board).toBe('0/4');
  press('+3', '+1');
  await expect.poll(() => $('.result[open] h2').text()).toBe('You beat the replay!');
});

test('New leaves a race, and leaves a watched game without a question or a result', async () => {
  const { screen } = await mountGame(card, 'goal=9');
  const kind = () => screen.shown.runner.run.purpose.kind;
  await screen.start(() => ({ setup: { goal: 9 }, purpose: { kind: 'race', rival } }));
  act('new');
  await expect.poll(kind).toBe('free');
  writeSave(runOf({ id: 'watched', purpose: { kind: 'watch' }, counts: false, setup: { goal: 9 } }));
  const watching = await mountGame(card);
  expect(watching.screen.shown.runner.run.id).toBe('watched');
  act('new');
  await expect.poll(() => watching.screen.shown.runner.run.purpose.kind).toBe('free');
  expect([$('.answers').length, recentResults()]).toEqual([0, []]);
});

test('after the next stage, Back and a later return find that stage at its own address', async () => {
  const drawn = [];
  watchRoute(() => drawn.push(location.hash));
  history.pushState(null, '', '#/path');
  history.pushState(null, '', '#/count?stage=2');
  const first = await mountGame(card, 'stage=2');
  press('+3', '+2');
  await headline();
  press('Next');
  await expect.poll(board).toBe('0/6');
  press('+1');
  await choose('menu');
  history.back();
  await expect.poll(() => $('.sheet.modal[open]').length).toBe(0);
  expect([location.hash, drawn]).toEqual(['#/count?stage=3', []]);
  first.leave();
  await remountGame(card, 'stage=2');
  expect([board(), location.hash, status()]).toEqual(['1/6', '#/count?stage=3', 'paused']);
});

test('a challenge on a day’s board as an earlier release dealt it is practice for whoever played it then', async () => {
  const run = runOf({ id: 'then', ...onDay(TODAY), setup: { goal: 7 }, log: logOf(1, 3, 3), time: 120_000 });
  addResult(result({ id: run.id, ...onDay(TODAY) }));
  await addReplay(run);
  const link = await writeChallenge('challenge=', run, { ...rival, time: run.time, moves: 3 });
  const { purpose, counts } = (await mountGame(card, link)).screen.shown.runner.run;
  expect([purpose.kind, counts]).toEqual(['challenge', false]);
});
