// @vitest-environment jsdom
import $ from 'jquery';
import { beforeEach, expect, test, vi } from 'vitest';
import { card } from '../../../../src/games/mines/index.ts';
import { t } from '../../../../src/games/mines/locales/index.ts';
import { SHAPES } from '../../../../src/games/mines/rules/shapes.ts';
import { levelSetting } from '../../../../src/games/mines/settings.ts';
import { levelName } from '../../../../src/games/mines/view/level-name.ts';
import { rereadSettings } from '../../../../src/platform/storage/settings.ts';
import { act, choose, mountGame, status } from '../../../app/mount.ts';
import frozen from '../frozen/fields.json';

vi.mock('../../../../src/games/mines/play/engine.ts', () => import('../engine-in-thread.ts'));
beforeEach(rereadSettings);

const cell = (place: string) => $(`[data-cell="${place}"]`);
const cellCount = () => $('[role=gridcell]').length;
const type = (...keys: string[]) => {
  for (const key of keys) document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  return document.activeElement.getAttribute('data-cell');
};

test('a shape is chosen from the sheet, dealt, and kept for the next game', async () => {
  const { screen } = await mountGame(card);
  await expect.poll(status).toBe('ready');
  await choose('level', 'More', 'Heart 16 mines');
  await expect.poll(cellCount).toBe(104);
  cell('6,5')[0].click();
  await expect.poll(status).toBe('playing');
  expect(screen.shown.runner.state.setup).toMatchObject({ ...SHAPES[0], dealing: 'any' });
  rereadSettings();
  expect(levelSetting.get()).toEqual(SHAPES[0]);
  levelSetting.set({ width: 9, height: 16, mineCount: 20 });
  rereadSettings();
  expect(levelSetting.get()).toEqual({ width: 9, height: 16, mineCount: 20 });
});

test('a new game after one from a link has the same field', async () => {
  const { screen } = await mountGame(card, 'shape=star&mines=30');
  const { id } = screen.shown.runner.run;
  act('new');
  await expect.poll(() => screen.shown.runner.run.id).not.toBe(id);
  expect(screen.shown.runner.state.setup).toMatchObject({ shape: 'star', grid: 'hex', mineCount: 30 });
});

test('keys pass over holes, which are no cells to a screen reader, and the first dig goes to the start', async () => {
  await mountGame(card, 'grid=hex&rows=-.-.,..-.,*..*&start=1,0');
  expect([cellCount(), $('[tabindex=0][data-cell]').attr('data-cell'), cell('3,0').attr('aria-colindex')]).toEqual([
    9,
    '1,0',
    '4',
  ]);
  expect($('[role=grid]').attr('aria-label')).toContain('hexagons');
  expect(['ArrowLeft', 'ArrowRight', 'PageDown', 'ArrowLeft', 'ArrowUp', 'End'].map((key) => type(key))).toEqual([
    '1,0',
    '3,0',
    '3,2',
    '2,2',
    '1,1',
    '3,1',
  ]);
  type(' ');
  expect(
    $('[data-state=open]')
      .get()
      .map((each) => `${each.dataset.cell}:${each.textContent}`),
  ).toEqual(['1,0:', '0,1:1', '1,1:', '1,2:1', '2,2:1']);
});

test.each([
  ['grid=hex&rows=..*,...', false, 'MBF cannot hold hexagons or holes'],
  ['rows=-.*,...', false, 'MBF cannot hold hexagons or holes'],
  ['rows=..*,...&start=0,0', true, 'MBF cannot hold the tile to start from'],
])('the export of %s says what MBF cannot hold', async (query, hasMbf, note) => {
  await mountGame(card, query);
  await choose('menu', 'Tools', 'Export this board');
  await expect.poll(() => $('.sheet[open]').text()).toContain(note);
  expect($('.sheet[open]').text().includes('Save as MBF')).toBe(hasMbf);
});

test.each([
  ['grid=round&rows=..*', 'square or hex, not “round”'],
  ['shape=pear', 'There is no shape “pear”. The shapes are: heart, leaf'],
  ['shape=heart&grid=hex', '“grid” does not fit the shape “heart”'],
])('%s is refused with its cause', async (query, cause) => {
  await mountGame(card, query);
  await expect.poll(() => $('[role=alert]').text()).toContain(cause);
});

test('every level has a name', () => {
  expect(Object.keys(t.shapes)).toEqual(SHAPES.map(({ shape }) => shape));
  const keys = [
    '11x17/38/any/hex',
    '9x9/10/classic/hex',
    '13x12/16/easy/heart',
    '4x3/2/given/hex/holes',
    '9x9/10/any/pear',
  ];
  expect(keys.map(levelName)).toEqual([
    'Honeycomb 11×17',
    '9×9 · 10 mines · hexagons · classic',
    'Heart · 16 mines · easy logic',
    '4×3 · 2 mines · hexagons · with holes',
    'pear · 10 mines',
  ]);
});

test('a stored choice of a shape opens as it always did', async () => {
  localStorage.setItem('pocket-classics:setting:mines.choice', JSON.stringify(frozen.settings['mines.field']));
  rereadSettings();
  await mountGame(card);
  await expect.poll(cellCount).toBe(118);
});
