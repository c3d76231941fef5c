import { expect, test } from 'vitest';
import { SCREENS } from '../../tools/browser/player.ts';
import { tour } from '../../tools/browser/tour.ts';
import { axeFindings } from './axe.ts';
import { newPlayer } from './harness.ts';

/** Text that leaves the screen or its button sideways, or has a word broken in two. */
function misfits(mayBreakWords: boolean) {
  const found = document.documentElement.scrollWidth > visualViewport.width + 1 ? ['the page scrolls sideways'] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const owner = text.parentElement;
    if (owner.closest('.unseen, [role=grid], svg, option, noscript, .caption') || !owner.checkVisibility()) continue;
    const room = (owner.closest('button, a, dialog') ?? document.documentElement).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      if (left < room.left - 1 || right > room.right + 1) found.push(`“${word}” sticks out`);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (!mayBreakWords && lines.size > 1) found.push(`“${word}” is broken`);
    }
  }
  return found;
}

async function faultsOnTour(player, find: () => Promise<string[]>) {
  const faults: string[] = [];
  await tour(player, async (name) => void faults.push(...(await find()).map((fault) => `${name}: ${fault}`)));
  return faults;
}

test.each([
  ['light', {}],
  ['dark', { viewport: SCREENS.sideways }],
  ['christmas', { viewport: SCREENS.small }],
])('axe finds nothing on any screen in the %s theme', async (theme, options) => {
  const player = await newPlayer({ reducedMotion: 'reduce', ...options });
  await player.page.addInitScript((value) => {
    localStorage.setItem('pocket-classics:setting:theme', JSON.stringify({ format: 1, value, changedAt: 1 }));
  }, theme);
  expect(await faultsOnTour(player, () => axeFindings(player))).toEqual([]);
});

test.each(['en', 'pl', 'pt', 'sk'])('every word in %s fits at 320 px', async (locale) => {
  const player = await newPlayer({ reducedMotion: 'reduce', viewport: SCREENS.small, locale });
  expect(await faultsOnTour(player, () => player.page.evaluate(misfits, false))).toEqual([]);
});

test('every screen can be used with text at 200%, in forced colours', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', forcedColors: 'active' });
  await player.devtools.send('Page.enable');
  await player.devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  expect(await faultsOnTour(player, () => player.page.evaluate(misfits, true))).toEqual([]);
  expect(await player.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
});
