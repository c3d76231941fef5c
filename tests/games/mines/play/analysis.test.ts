// @vitest-environment jsdom
import $ from 'jquery';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { showWorkbench } from '../../../../src/app/workbench/screen.ts';
import { card as minesCard } from '../../../../src/games/mines/index.ts';
import {
  corrected,
  lookAlikes,
  standOf,
  withoutDoubts,
} from '../../../../src/games/mines/play/analysis/screenshots/shot.ts';
import { eraseLocal } from '../../../../src/platform/storage/erasure.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { el } from '../../../../src/ui/dom/elements.ts';
import { passedOn } from '../../../../src/ui/input/paste-and-drop.ts';
import { act, choose, mountGame, press, status } from '../../../app/mount.ts';
import { worker } from '../engine-in-thread.ts';
import frozen from '../frozen/analysis.json';

vi.mock('../../../../src/games/mines/play/engine.ts', () => import('../engine-in-thread.ts'));
beforeEach(() => {
  localStorage.clear();
  rereadSettings();
  worker.isDead = false;
});

const card = { ...minesCard, stageCount: undefined };
const cell = (place: string) => $(`[data-cell="${place}"]`);
const places = (selector: string) =>
  $(`[data-cell]${selector}`)
    .get()
    .map((each) => each.dataset.cell);
const hint = () => $('[data-hint]').text();
const says = (text: string) => expect.poll(hint, { interval: 5 }).toContain(text);
const settled = () => vi.waitUntil(() => status() === 'ready');
const tap = (place: string) => cell(place)[0].click();
const signs = () =>
  $('[data-cell]')
    .get()
    .map((each) => ({ covered: 'c', flag: 'F' })[each.dataset.state] ?? (each.textContent || '0'))
    .join('');

async function type(...keys: string[]) {
  for (const key of keys) document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  await settled();
}

async function open(query = '') {
  const visit = new AbortController();
  const root = el('main').appendTo(document.body);
  const leave = () => {
    visit.abort();
    root.remove();
    $('.toast').remove();
    rereadSettings();
  };
  onTestFinished(leave);
  await showWorkbench({ root, name: 'analysis', query, signal: visit.signal, redraw: async () => {} });
  await settled();
  return leave;
}

async function setSize(values: Record<string, string>) {
  $('[data-item=size]')[0].click();
  for (const [name, value] of Object.entries(values)) $(`.sheet[open] [name=${name}]`).val(value).trigger('input');
  $('.sheet[open] form').trigger('submit');
  await settled();
}

test('a link marks what is certain, tells the flags apart, and gives each tile its reason', async () => {
  await open('view=1c1Fc,111cF');
  expect([places('[data-proven=safe]'), places('[data-proven=mine]')]).toEqual([['3,0', '3,1'], ['1,0']]);
  expect([places('[data-flag=wrong]'), places('[data-flag=unproven]')]).toEqual([['3,0'], ['4,1']]);
  expect(cell('3,0').attr('aria-label')).toBe('flag, wrong');
  expect($('.caption').text()).toBe('1 safe 1 mine 1 wrong flag 1 unproven ');
  expect([places('[data-hinted]').length, location.hash]).toEqual([1, '#/analysis']);
  press('Why?');
  expect($('.mines-page').attr('data-page')).toBe('1/2');
  tap('1,0');
  await says('This 1 has no other place for its mine. So this tile is a mine.');
  tap('3,0');
  await says('So the flag on the green tile is wrong.');
  tap('4,1');
  expect(hint()).toBe('Nothing proves this flag: the tile may be safe.');
});

test('odds and a guess need the count, which a standard size suggests', async () => {
  await open(`view=1cccccccc${',ccccccccc'.repeat(8)}`);
  expect([hint(), $('.odds').length]).toEqual([expect.stringContaining('The numbers alone prove no tile safe.'), 0]);
  press('The usual 10');
  await says('No tile is sure to be safe. The circled tile is your best guess. Its risk of a mine is 12%');
  expect([cell('1,1').text(), places('[data-hinted=guess]').length]).toEqual(['33%', 1]);
});

test('a position that cannot be has its numbers ringed, and nothing is called certain', async () => {
  await open('view=1c3c0,1cccc,00000');
  expect(hint()).toBe('This position cannot be: the circled numbers disagree.');
  expect([places('[data-mark=broken]').length, places('[data-proven]')]).toEqual([2, []]);
  expect($('[data-item=play-on]').prop('disabled')).toBe(true);
});

test('a board is typed, brushed and resized, each step is undone, and it is there again until all is erased', async () => {
  let leave = await open();
  await setSize({ width: '3', height: '2' });
  await type('1', 'f', 'c', '1', '1');
  expect([signs(), places('[data-proven=safe]')]).toEqual(['1Fc11c', ['2,0', '2,1']]);
  press('blank');
  tap('1,0');
  await setSize({ width: '4', mines: '2' });
  expect(signs()).toBe('10cc11cc');
  await setSize({ width: '101' });
  expect($('[role=alert]').text()).toContain('from 1 to 100');
  $('.sheet[open]').trigger('close');
  await type('u', 'u');
  expect([signs(), cell('1,0').attr('aria-label')]).toEqual(['1Fc11c', 'flag, right']);
  leave();

  leave = await open('view=01cc,01Fc&mines=3');
  act('undo');
  expect(signs()).toBe('1Fc11c');
  leave();
  leave = await open('view=01x');
  expect([signs(), $('[role=alert]').text()]).toEqual(['1Fc11c', expect.stringContaining('“x” is no tile')]);
  passedOn.emit(['01??\n01F?\n']);
  expect(signs()).toBe('01cc01Fc');
  eraseLocal();
  leave();
  await open();
  expect(signs()).toBe('c'.repeat(81));
});

test('a stored position opens as it always did', async () => {
  localStorage.setItem('pocket-classics:setting:mines.analysis', JSON.stringify(frozen['mines.analysis']));
  rereadSettings();
  await open();
  expect([signs(), $('.mines.hex .hole').length, $('[data-item=size]').text()]).toEqual(['01cc0Fc', 1, '4×2 2']);
});

test('an engine that fails is told, and Best move asks it again', async () => {
  worker.isDead = true;
  await open('view=1c1c,111c');
  expect($('[role=alert]').text()).toContain('could not work that out');
  worker.isDead = false;
  act('hint');
  await says('So the green tile is safe.');
});

test('playing on is practice on mines that fit, with only the flags that are proven', async () => {
  const { screen } = await mountGame(card, 'view=1F1Fc,111cF&mines=2');
  const { run, state } = screen.shown.runner;
  expect([run.purpose.kind, run.counts, signs(), state.setup.mineCount]).toEqual(['practice', false, '1F1cc111cc', 2]);
  expect([1, 3, 8].map((place) => state.board.mines[place])).toEqual([1, 0, 0]);
  screen.playAgain();
  await expect.poll(() => screen.shown.runner.run.id).not.toBe(run.id);
  expect(screen.shown.runner.run.purpose.id, 'Again keeps to its own save').toBe(run.purpose.id);
});

test.each([
  ['view=1c,11', 'a safe tile still to dig'],
  ['view=3c,11', 'no way was found'],
])('%s cannot be played on', async (query, cause) => {
  await mountGame(card, query);
  expect($('[role=alert]').text()).toContain(cause);
});

test.each([
  ['Analyse this position', true, '#/analysis?view=02ccc,03ccc,02ccc&mines=3&turns=1'],
  ['A screenshot or another position', false, '#/analysis'],
])('in a game, “%s” is help: %s', async (label, helped, address) => {
  const { screen } = await mountGame(card, 'rows=..*..,..*..,..*..');
  tap('0,0');
  await choose('menu', 'Analysis board', label);
  expect([screen.shown.runner.run.log.length > 2, location.hash]).toEqual([helped, address]);
});

test('a correction changes the look-alikes, but not a tile that was painted by hand', () => {
  const reading = { width: 4, height: 1, signs: [...'777*'], groups: [0, 0, 0, 1], unsure: [0, 1, 2] };
  const { view, shot } = standOf(undefined, undefined, reading);
  const byHand = withoutDoubts(shot, [1]);
  expect([view.signs, byHand.doubts, lookAlikes(byHand, 0)]).toEqual(['777c', [0, 2], [2]]);
  const after = corrected({ ...view, signs: '7F7c' }, byHand, { ...reading, signs: [...'111*'], unsure: [] }, 0);
  expect([after.view.signs, after.shot.doubts]).toEqual(['1F1c', []]);
});
