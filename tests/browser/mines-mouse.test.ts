import { expect, test } from 'vitest';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

const BUTTONS = { L: 'left', M: 'middle', R: 'right' };
const DESKTOP = { viewport: SCREENS.desktop, hasTouch: false, isMobile: false, reducedMotion: 'reduce' } as const;

/** Mines and numbers by turns in one row, so that each dig opens one cell, and each chord the next. */
const STRIP = `#/mines?rows=${'*..'.repeat(12)}*`;

/** Steps are `+L` and `-L` for a button, a cell's `x` or `off` for a move, and `350ms` for the page's time passing. */
async function mouse(player, steps: string) {
  const { mouse: device, clock } = player.page;
  for (const step of steps.split(' ')) {
    if (step[1] in BUTTONS) await device[step[0] === '+' ? 'down' : 'up']({ button: BUTTONS[step[1]] });
    else if (step.endsWith('ms')) await clock.runFor(Number.parseInt(step, 10));
    else {
      const { x, y } =
        step === 'off' ? { x: 700, y: 120 } : await player.centreOf(cellAt(step.includes(',') ? step : `${step},0`));
      await device.move(x, y);
    }
  }
}

const SIGNS = { covered: '#', flag: 'F', unsure: '?', open: '.' };
const row = async (player, from: number, to: number) =>
  (await player.page.$$eval('[role=gridcell]', (cells) => cells.map((cell) => cell.dataset.state)))
    .slice(from, to + 1)
    .map((state) => SIGNS[state])
    .join('');
const sunk = (player) => player.page.$$eval('.pressed', (cells) => cells.map((cell) => cell.dataset.cell).join(' '));
const wasted = (player) =>
  player.page.evaluate(
    () => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes(':save:'))]).wasted,
  );

async function atDesk(route: string) {
  const player = await newPlayer({ ...DESKTOP, hasFakeClock: true });
  await player.visit(route);
  await player.stopTime();
  return player;
}

test('the left button digs where it is let go, and a still hold flags until the first right click', async () => {
  const player = await atDesk(STRIP);
  await mouse(player, '0 +L');
  expect(await sunk(player)).toBe('0,0');
  await mouse(player, '1');
  expect(await sunk(player)).toBe('1,0');
  await mouse(player, '900ms -L 2 +L 350ms -L 3 +L off');
  expect(await sunk(player)).toBe('');
  await mouse(player, '-L 6 +L 500ms -L');
  expect(await row(player, 0, 6)).toBe('#..###F');

  // In the gap between two cells.
  const { x, y } = await player.page.locator(cellAt('4,0')).boundingBox();
  await player.page.mouse.click(x - 0.5, y - 0.5);
  await mouse(player, '9 +R -R 7 +L 900ms -L');
  expect(await row(player, 3, 9)).toBe('#.#F.#F');

  for (const control of ['[data-action=menu]', '[data-item=settings]']) await player.page.click(control);
  const hold = player.page.getByRole('switch', { name: 'Holding the left button flags' });
  expect(await hold.isChecked()).toBe(false);
  await hold.check();
  await player.key('Escape');
  await mouse(player, '900ms 12 +R -R 15 +L 500ms -L');
  expect(await row(player, 12, 15)).toBe('F##F');
});

test('every way to chord opens the rest, and none digs a covered cell', async () => {
  const player = await atDesk(STRIP);
  const chords = ['+M -M', '+L -L', '+L +R -L -R', '+L +R -R -L', '+R +L -L -R', '+R +L -R -L'];
  for (const [index, chord] of chords.entries()) {
    const mine = index * 3;
    await mouse(player, `${mine + 1} +L -L ${mine} +R -R ${mine + 1} ${chord}`);
    expect(await row(player, mine, mine + 3), chord).toBe('F..#');
  }
  await mouse(player, '19 +L -L 18 +R 19 +L -L -R');
  expect([await row(player, 18, 21), await wasted(player)], 'the 1.5 click').toEqual(['F..#', 0]);

  // On mines. A right button that comes first has flagged, as it does alone.
  await mouse(player, '21 +L +R -L -R +L +R 900ms -R 900ms -L +M -M 24 +R +L -L -R 27 +R +L -R -L');
  await mouse(player, '30 +R -R +R +L -R -L');
  expect([await row(player, 21, 30), await wasted(player)]).toEqual(['###F##F##?', 6]);
  await mouse(player, '34 +L -L +M -M +R -R 24 +L -L 33 +L +R off -L -R');
  expect([await row(player, 33, 35), await wasted(player), await player.status()]).toEqual(['#.#', 9, 'playing']);
});

test('a chord sinks the 3×3 but its flags, and Expert fits, shrinks, grows and pans', async () => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await player.visit('#/mines?width=30&height=16&mines=99');
  await mouse(player, '0,0 +R 1,1 +L');
  expect(await sunk(player)).toBe('1,0 2,0 0,1 1,1 2,1 0,2 1,2 2,2');
  await mouse(player, '29,15');
  expect(await sunk(player)).toBe('28,14 29,14 28,15 29,15');
  await mouse(player, '-R -L');
  expect([await sunk(player), await player.count('.pan-more.shown')]).toEqual(['', 0]);

  for (const size of [16, 64]) {
    for (const control of ['[data-action=menu]', '[data-item=settings]']) await page.click(control);
    await page.getByLabel('Tile size').selectOption(String(size));
    await player.key('Escape');
    await player.seeNo('.sheet');
    expect((await page.locator('[role=grid]').boundingBox()).width).toBe(30 * size);
  }
  const scrolled = () => page.$eval('.pan-window', (pane) => pane.scrollTop);
  async function drag(button: string) {
    const before = await scrolled();
    await page.mouse.move(700, 400);
    await page.mouse.down({ button });
    await page.mouse.move(700, 460, { steps: 3 });
    await page.mouse.up({ button });
    return before - (await scrolled());
  }
  expect(await drag('middle')).toBe(60);
  await page.keyboard.down('Shift');
  expect(await drag('left')).toBe(60);
  await page.keyboard.up('Shift');
  await page.mouse.wheel(0, -2000);
  await expect.poll(scrolled).toBe(0);
  expect([await player.status(), await wasted(player)]).toEqual(['ready', 1]);
  expect(await drag('left')).toBe(0);
  await player.until('playing');
});
