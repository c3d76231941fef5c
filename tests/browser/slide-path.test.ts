import { expect, test } from 'vitest';
import { cellCentres, tileNumbered, tilesOnScreen } from '../../tools/browser/play-slide.ts';
import { newPlayer } from './harness.ts';

test('a newcomer goes through the puzzle’s lessons by touch, and plays with the picture that they give', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/');
  await player.waitAndTap('a[href="#/slide?stage=1"]');
  await player.seeText('[data-lesson]', /^Tap the tile/);

  const [start, cells] = [await tilesOnScreen(player), await cellCentres(player)];
  await player.swipe(cells[1], cells[0]);
  await player.seeText('[data-lesson]', /^Tile 2 is already in its place/);
  expect(await tilesOnScreen(player)).toEqual(start);
  await expect.poll(async () => Math.abs((await player.centreOf(tileNumbered(2))).x - cells[1].x)).toBeLessThan(1);

  for (let stage = 1; stage <= 8; stage++) {
    if (stage > 1) await player.press('Next');
    await player.see('[data-status=ready] [data-arrow]');
    const centres = await cellCentres(player);
    const arrowCell = () =>
      player.evaluate(() => document.querySelector('[data-arrow]')?.getAttribute('data-cell')?.split(',').map(Number));
    for (let cell = await arrowCell(); cell; cell = await arrowCell())
      await player.tapAt(centres[cell[1] * Math.sqrt(centres.length) + cell[0]]);
    await player.see('.result .cheered');
  }
  await player.press('Use: Cat at the window');
  await player.visit('#/slide?size=3');
  await player.press('Picture');
  await expect.poll(() => player.count('.slide-gallery .locked')).toBe(5);
  expect(await player.attribute('.slide-gallery [value=cat]', 'aria-pressed')).toBe('true');
});
