import { expect, test } from 'vitest';
import { TWO_DIGS } from '../../tools/browser/fixtures.ts';
import { pixelsIn, shareChanged } from '../../tools/browser/pixels.ts';
import { cellAt } from '../../tools/browser/play-mines.ts';
import type { Player } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

/** A thin ring around a control changes about this share of its pixels. */
const PLAIN_TO_SEE = 0.04;
/** Room for a ring. */
const MARGIN = 4;

/** With a mouse, as forced colours also bring back the browser's own flash under a finger. */
const inForcedColours = (colorScheme) =>
  newPlayer({ forcedColors: 'active', colorScheme, reducedMotion: 'reduce', isMobile: false, hasTouch: false });

async function pictureOf({ page }: Player, selector: string) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  await page.mouse.move(0, 0);
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const clip = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  return pixelsIn(await page.screenshot({ clip, animations: 'disabled' }));
}

async function expectChange(player: Player, selector: string, change = () => player.page.click(selector)) {
  const before = await pictureOf(player, selector);
  await change();
  expect.soft(shareChanged(before, await pictureOf(player, selector)), selector).toBeGreaterThan(PLAIN_TO_SEE);
}

test.each(['light', 'dark'])(
  'in %s forced colours, what is chosen or open looks unlike what is not',
  async (scheme) => {
    const player = await inForcedColours(scheme);
    const { page } = player;
    const openLevels = () => page.getByRole('button', { name: 'Level' }).click();
    const expectLevelMarked = async (name: string) => {
      const key = `.sheet[open] button:has-text("${name}")`;
      await openLevels();
      await expectChange(player, key, async () => {
        await page.click(key);
        await openLevels();
      });
    };

    await player.visit('#/settings');
    await expectChange(player, 'label:has-text("Sound") .switch');
    await player.visit('#/daily');
    await page.getByRole('button', { name: 'Previous month' }).click();
    await expectChange(player, '[data-day$="-15"]');

    await player.visit('#/slide?size=3');
    await expectLevelMarked('Hard');
    await page.keyboard.press('Escape');
    const openPictures = () => page.getByRole('button', { name: 'Picture', exact: true }).click();
    const reef = '.sheet[open] [value=reef]';
    await openPictures();
    await expectChange(player, reef, () => page.click(reef).then(openPictures));
    await player.visit('#/mines');
    await expectLevelMarked('Pocket');
    await page.click('[data-item=more]');
    await expectChange(player, 'label:has([value=tricky])');
    await player.visit(TWO_DIGS);
    await expectChange(player, cellAt('0,2'), () => page.click(cellAt('0,0')));
    await expectChange(player, '.bar [aria-pressed]');
    await expectChange(player, cellAt('2,1'));

    await player.visit('nojs/');
    await expectChange(player, '.start');
    await expectChange(player, 'label:has([data-mode=mark])');
  },
);
