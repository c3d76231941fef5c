import { expect, test } from 'vitest';
import { cellAt, playMines } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

const MINED = Array(13).fill('*.*.*.*.');

test.each([
  ['upright', [0, -0.48]],
  ['sideways', [-0.48, 0]],
])('%s, a tap on the tip of a hexagon digs it, and one beside the tip digs its neighbour', async (screen, tip) => {
  const player = await newPlayer({ viewport: SCREENS[screen], reducedMotion: 'reduce' });
  await player.visit(`#/mines?grid=hex&rows=${[...MINED, ...MINED.slice(0, 4)]}`);
  const [middle, next] = [await player.centreOf(cellAt('3,5')), await player.centreOf(cellAt('4,5'))];
  const size = Math.hypot(next.x - middle.x, next.y - middle.y);
  const opened = () => player.page.$$eval('[data-state=open]', (cells) => cells.map((cell) => cell.dataset.cell));
  const at = ([x, y]: number[]) => ({ x: middle.x + x * size, y: middle.y + y * size });
  const drawnAt = (point) =>
    player.evaluate(({ x, y }) => document.elementFromPoint(x, y).getAttribute('data-cell'), point);
  // The tip lies in the band of the row before, and the other point in the cell's own box.
  const beside = tip.map((part) => part * 0.88 || -0.44);
  expect([await drawnAt(at(tip)), await drawnAt(at(beside))]).toEqual(['3,5', '3,4']);
  await player.tapAt(at(tip));
  await expect.poll(opened).toEqual(['3,5']);
  await player.tapAt(at(beside));
  await expect.poll(opened).toEqual(['3,4', '3,5']);
});

test('a shape is picked from its picture, outlasts a reload, and a tap in its hole does nothing', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/mines');
  await player.act('level');
  await player.press('More');
  await player.press(/^Ring/);
  await player.see('.mines.hex');
  await player.seeNo('.sheet');
  await player.tap('[role=grid]');
  expect(await player.status()).toBe('ready');
  await player.tap(cellAt('6,1'));
  await player.see('[data-state=open]');
  const open = await player.count('[data-state=open]');
  await player.reload();
  expect([await player.count('[role=gridcell]'), await player.count('[data-state=open]')]).toEqual([118, open]);
});

test('hints win a board of hexagons with holes', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/mines?grid=hex&rows=-....,.....,..-.*,*....,-.*..&start=2,0');
  await playMines(player);
  expect(await player.status()).toBe('won');
});
