// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HELP, readLog, UNDO, writeLog } from '../../../../src/core/log.ts';
import { Random } from '../../../../src/core/random.ts';
import { runSchema } from '../../../../src/core/run.ts';
import { readStored } from '../../../../src/core/stored.ts';
import { card } from '../../../../src/games/slide/index.ts';
import { review, reviewTable } from '../../../../src/games/slide/play/review.ts';
import { training } from '../../../../src/games/slide/play/training.ts';
import { applyMoves, reverseMoves } from '../../../../src/games/slide/rules/geometry.ts';
import { pushNumber } from '../../../../src/games/slide/rules/rules.ts';
import { splitsOf } from '../../../../src/games/slide/rules/splits.ts';
import { movesOf, stepsUntil } from '../../../../src/games/slide/solver/method/method.ts';
import { frameOf } from '../../../../src/games/slide/solver/method/progress.ts';
import { act, choose, mountGame, press } from '../../../app/mount.ts';
import frozen from '../frozen/app-moves.json';
import { runOf, shuffledSquare, wander } from '../positions.ts';

vi.mock('../../../../src/games/slide/play/engine.ts', () => import('../engine-in-thread.ts'));

const { signal } = new AbortController();
const BOARD = shuffledSquare(4, new Random(4));
const METHOD = movesOf(stepsUntil(BOARD));
const FIRST_ROW = movesOf(stepsUntil(BOARD, (board) => frameOf(board).top > 0)).length;
const tones = async (run) => (await review(run, signal)).map(({ tone }) => tone);
const appMarks = ({ log }) => readLog(log).flatMap(({ action, byApp }) => (action < 0 ? [] : byApp === true));

async function mountWithFakeTime(query) {
  const { runner } = (await mountGame(card, query)).screen.shown;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  return runner;
}

test('what "Solve it for me" plays is the app’s in the log, the result and the review', async () => {
  const runner = await mountWithFakeTime('tiles=1,2,3,0,5,6,4,7,8');
  $('[data-tile=4]')[0].click();
  await vi.advanceTimersByTimeAsync(2000);
  await choose('menu', 'Solve it for me');
  await vi.advanceTimersByTimeAsync(5000);
  expect(appMarks(runner.run)).toEqual([false, true, true]);
  await expect.poll(() => $('.slide-par').text()).toBe('Your moves1The app’s moves2Shortest way3');
  const askedAt = readLog(runner.run.log).find(({ action }) => action === HELP).at;
  expect($('.slide-details dd').first().text()).toBe((1000 / askedAt).toFixed(2));
  expect($('.slide-splits tbody tr:last td').eq(1).text()).toBe('1');
  expect(await review(runner.run, signal)).toEqual([
    { step: 0, tone: 'neutral', text: 'Last two rows: you made 1 move, and the app made 2.' },
  ]);
});

test('what "Show me" plays is the app’s, and the moves after it are the player’s again', async () => {
  const runner = await mountWithFakeTime(`tiles=${BOARD.tiles}`);
  act('hint');
  press('Show me');
  await vi.advanceTimersByTimeAsync(1300);
  $('[data-hinted]')[0].click();
  expect(appMarks(runner.run)).toEqual([true, true, false]);
});

test('the player keeps the phase that they solved, and gets nothing of the app’s', async () => {
  const run = runOf(BOARD, METHOD, { appFrom: FIRST_ROW });
  expect(await tones(runOf(BOARD, METHOD))).toEqual(['good', 'good', 'good']);
  expect(await tones(run)).toEqual(['good', 'neutral', 'neutral']);
  expect((await review(run, signal))[1].text).toMatch(/^Row 2: the app made \d+ moves\.$/);
  const { headings, rows } = await reviewTable(run, signal);
  expect(headings).toEqual(['You', 'App', 'Lessons']);
  expect(rows.map(({ cells }) => cells[0][0])).toEqual([String(FIRST_ROW), '–', '–']);
  expect(rows.map(({ cells }) => cells[1][0])).toEqual(['–', rows[1].cells[2][0], rows[2].cells[2][0]]);
  expect(await training.study(run, signal)).toEqual(
    await training.study(runOf(BOARD, METHOD.slice(0, FIRST_ROW)), signal),
  );
});

test('a loop or a broken row is the player’s only where they made all of it', async () => {
  const away = wander(BOARD, 9, new Random(1)).moves;
  const breaking = `${METHOD.slice(0, FIRST_ROW)}DRRUULLDD`;
  for (const [moves, appFrom] of [
    [away + reverseMoves(away) + METHOD, away.length],
    [breaking + movesOf(stepsUntil(applyMoves(BOARD, breaking))), FIRST_ROW],
  ]) {
    expect(await tones(runOf(BOARD, moves))).toContain('bad');
    expect(await tones(runOf(BOARD, moves, { appFrom }))).not.toContain('bad');
  }
  expect(await tones(runOf(BOARD, away + reverseMoves(away) + METHOD, { appFrom: 18 }))).toContain('bad');
});

test('in a log without the mark, what follows help is neither called the player’s nor praised', async () => {
  const run = runOf(BOARD, METHOD, { helpAt: FIRST_ROW });
  expect(await tones(run)).toEqual(['good', 'neutral', 'neutral']);
  const { headings, notes } = await reviewTable(run, signal);
  expect([headings, notes[1]]).toEqual([['Moves', 'Lessons'], expect.stringContaining('may be the app’s')]);
});

test.each([
  ['Moves', (index) => 280 * index + (index % 3)],
  ['You', (index) => 280 * index + 40 * (index % 3)],
])('after an undo such a log has no note of help, and its pace puts it under “%s”', async (heading, timeOf) => {
  const actions = [pushNumber(METHOD[0]), UNDO, ...[...METHOD].map(pushNumber)];
  const entries = actions.map((action, index) => ({ at: timeOf(index), action }));
  const run = { ...runOf(BOARD, METHOD), log: writeLog(entries), time: entries.at(-1).at };
  expect((await reviewTable(run, signal)).headings[0]).toBe(heading);
});

test('the frozen run keeps the app’s moves and their time out of the player’s splits', async () => {
  const run = readStored(runSchema, frozen.run).value;
  expect(splitsOf(run, 'rows').splits).toEqual([
    { moves: 2, time: 700 },
    { moves: 1, time: 2100, appMoves: 3 },
  ]);
  expect((await reviewTable(run, signal)).headings).toEqual(['You', 'App', 'Lessons']);
});
