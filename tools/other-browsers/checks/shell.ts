import assert from 'node:assert/strict';
import { BEGINNER_BOARD } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import { shifted, type Tab } from '../../browser/tab.ts';
import { LEVEL, MENU, SHEET } from '../../browser/tour/guide.ts';
import { winQuickly } from './mines.ts';

export async function back(tab: Tab): Promise<void> {
  await tab.visit('#/');
  await tab.waitAndTap('a[href="#/mines"]');
  await tab.press('Menu');
  await tab.see('.sheet[open]');
  await tab.back();
  await tab.seeNo('.sheet');
  await tab.until('ready');
  await tab.back();
  await tab.see('.home');
}

export async function taps(tab: Tab): Promise<void> {
  for (const route of [BEGINNER_BOARD, '#/snake?width=40&height=40']) {
    await tab.visit(route);
    const [board, menu] = [await tab.centreOf('.drawing'), await tab.centreOf(MENU)];
    // It ends off the minefield, where a mouse digs nothing.
    await tab.swipe(board, shifted(board, 0, -280));
    await tab.tapAt(menu);
    await tab.see(SHEET);
    await tab.key('Escape');
    await tab.seeNo('.sheet');
  }

  await tab.visit(BEGINNER_BOARD);
  // However slow the driver is, its second tap is in time.
  await tab.evaluate(() => document.documentElement.style.setProperty('--double-tap', '60s'));
  const level = await tab.centreOf(LEVEL);
  await tab.tapAt(level);
  await tab.see('.tap-shield');
  await tab.evaluate(() =>
    addEventListener(
      'pointerdown',
      ({ target }) => document.body.setAttribute('data-pressed', (target as Element).className),
      true,
    ),
  );
  await tab.tapAt(level);
  assert.equal(await tab.attribute('body', 'data-pressed'), 'tap-shield');
  await tab.centreOf(`${SHEET} .named`);
}

export async function replay(tab: Tab): Promise<void> {
  await winQuickly(tab);
  await tab.waitAndTap('.result [data-item=review]');
  await tab.see(`.replay ${cellAt('4,0')}[data-state=open]`);
  const bar = await tab.centreOf('.scrub input');
  await tab.swipe(bar, shifted(bar, -100, 0));
  await tab.see(`.replay ${cellAt('4,0')}[data-state=covered]`);
}
