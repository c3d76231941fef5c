import { expect, test } from 'vitest';
import { askForHint, dig } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

/** Waits until both show, and neither lies on the other. */
const keptApart = (player, ...selectors: [string, string]) =>
  player.page.waitForFunction((both) => {
    const [one, other] = both.map((selector) => document.querySelector(selector)?.getBoundingClientRect());
    if (!one?.width || !other?.width) return false;
    return one.bottom <= other.top || other.bottom <= one.top || one.right <= other.left || other.right <= one.left;
  }, selectors);

test.each(['small', 'sideways'])('a tip hides nothing that it is about on a %s screen', async (screen) => {
  const player = await newPlayer({ viewport: SCREENS[screen], reducedMotion: 'reduce' });
  await player.visit('#/mines?width=9&height=9&mines=10');
  await player.seeText('.words', /Hold to flag/);
  await keptApart(player, '.words', '.mines-grid');
  await player.visit('#/mines?rows=.....,.....,.....,.....,.....,.....,...*.&start=2,0');
  await keptApart(player, '.words', '[data-mark=start]');
  expect(player.errors).toEqual([]);
});

test('a board that has given way to a hint stays put at the next move, and grows again in a pause', async () => {
  const player = await newPlayer({ viewport: SCREENS.small, reducedMotion: 'reduce' });
  const box = () => player.page.locator('.drawing').boundingBox();
  await player.visit('#/mines?width=9&height=16&mines=30');
  await dig(player, '4,4');
  await player.until('playing');
  const whole = await box();
  await askForHint(player);
  await keptApart(player, '.words', '.tray');
  const smaller = await box();
  expect(smaller.height).toBeLessThan(whole.height);
  await player.waitAndTap('[data-hinted]');
  await player.seeNo('.words');
  expect(await box()).toEqual(smaller);
  await player.act('pause');
  expect(await box()).toEqual(whole);
});
