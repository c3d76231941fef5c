import { expect, test } from 'vitest';
import { viewsSized } from '../../tools/browser/drawn.ts';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

const THUMB = { x: 2, y: 700 };

/** Fingers that land and lift one by one, each under its own number. */
function hand(player) {
  const down = new Map();
  const send = (type, fingers) =>
    player.devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([id, point]) => ({ ...point, id })),
    });
  const put = async (type, id, spot) =>
    send(type, [...down.set(id, typeof spot === 'string' ? await player.centreOf(spot) : spot)]);
  const land = (id, spot) => put('touchStart', id, spot);
  const move = (id, spot) => put('touchMove', id, spot);
  async function lift(id) {
    await send('touchEnd', [[id, down.get(id)]]);
    down.delete(id);
  }
  async function tap(spot, meanwhile = async () => {}) {
    await land(9, spot);
    await meanwhile();
    await lift(9);
  }
  return { land, move, lift, tap };
}

test('with a thumb on the screen, taps dig, press buttons and switches once, and follow links', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const { land, lift, tap } = hand(player);
  await player.visit(`#/mines?rows=${Array(6).fill('*.*.*.').join()}`);
  await player.stopTime();
  await land(0, THUMB);
  await tap(cellAt('1,1'));
  await land(1, cellAt('3,1'));
  await land(2, cellAt('3,3'));
  await lift(1);
  await lift(2);
  expect(await player.count('[data-state=open]')).toBe(3);

  await tap('[data-action=flag]');
  expect(await player.attribute('[data-action=flag]', 'aria-pressed')).toBe('true');
  await tap('[data-action=back]');
  await player.page.clock.resume();
  await player.seeNo('[data-status]');
  await lift(0);

  await player.visit('#/settings');
  const sound = player.page.getByRole('switch', { name: 'Sound' });
  const before = await sound.isChecked();
  await land(0, THUMB);
  await tap('label:has-text("Sound")');
  await lift(0);
  expect(await sound.isChecked()).toBe(!before);
});

test('a duel is paused while a thumb steers', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const { land, move, tap } = hand(player);
  await player.visit('#/snake?players=2&width=16&height=16');
  await player.stopTime();
  await player.key('Space');
  await expect.poll(() => player.page.clock.runFor(200).then(() => player.status())).toBe('playing');
  await land(0, { x: 100, y: 600 });
  await tap('[data-action=pause]', () => move(0, { x: 160, y: 600 }));
  expect(await player.status()).toBe('paused');
});

test('Expert between the safe areas is pinched without a dig, and turning the phone keeps the place', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  const { page } = player;
  const { land, move, lift } = hand(player);
  await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await player.visit('#/mines?width=30&height=16&mines=99');
  const cellSize = async () => Math.round((await page.locator(cellAt('9,9')).boundingBox()).width);
  const inMiddle = async () =>
    page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y).closest('[data-cell]')?.dataset.cell.split(',').map(Number),
      await player.centreOf('.pan-window'),
    );
  const whole = await cellSize();
  await Promise.all([land(0, { x: 150, y: 290 }), land(1, { x: 230, y: 290 })]);
  for (const spread of [20, 40]) {
    await move(0, { x: 150 - spread, y: 290 });
    await move(1, { x: 230 + spread, y: 290 });
  }
  await lift(0);
  await lift(1);
  await expect.poll(cellSize).toBeGreaterThanOrEqual(2 * whole - 2);
  expect(await player.count('[data-state=covered]')).toBe(480);

  const [size, place] = [await cellSize(), await inMiddle()];
  for (const screen of [SCREENS.sideways, SCREENS.upright]) {
    await page.setViewportSize(screen);
    await expect.poll(() => player.count('.mines.sideways')).toBe(Number(screen === SCREENS.sideways));
    await page.evaluate(viewsSized);
    const [x, y] = await inMiddle();
    expect(Math.max(Math.abs(x - place[0]), Math.abs(y - place[1]))).toBeLessThanOrEqual(1);
    expect(Math.abs((await cellSize()) - size)).toBeLessThanOrEqual(size / 10);
  }
  expect(await inMiddle()).toEqual(place);
});
