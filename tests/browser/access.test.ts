import { join } from 'node:path';
import { expect, test } from 'vitest';
import { viewsSized } from '../../tools/browser/drawn.ts';
import { type Player, SCREENS } from '../../tools/browser/player.ts';
import { tour } from '../../tools/browser/tour/tour.ts';
import { axeFindings } from './axe.ts';
import { blockedControls, wrappedRows } from './blocked-controls.ts';
import { newPlayer } from './harness.ts';
import { misfits } from './misfits.ts';

/** The no-script pages have no `data-theme`, so the colour of the paper tells. */
const looks = () => ({
  lang: document.documentElement.lang,
  theme: document.documentElement.dataset.theme,
  paper: getComputedStyle(document.documentElement).backgroundColor,
});

async function faultsOnTour(player: Player, theme: string, lang: string, find: () => Promise<string[]>) {
  const faults: string[] = [];
  let paper: string;
  await tour(player, theme, async (stop) => {
    await player.page.evaluate(viewsSized);
    const shown = await player.page.evaluate(looks);
    paper ??= shown.paper;
    expect(shown, stop).toEqual(stop.startsWith('no-script') ? { lang: 'en', paper } : { lang, theme, paper });
    const found = [...(await find()), ...(await player.page.evaluate(blockedControls))];
    faults.push(...found.map((fault) => `${stop}: ${fault}`));
    const folder = process.env.SHOTS;
    if (folder) await player.page.screenshot({ path: join(folder, expect.getState().currentTestName, `${stop}.png`) });
  });
  return faults;
}

/** A tour takes most of a minute, so the usual run has the longest language and Arabic, and `ALL_TOURS=1` the rest. */
const andPerhaps = <Row>(usual: Row[], ...more: Row[]) => (process.env.ALL_TOURS ? [...usual, ...more] : usual);

test.each(
  andPerhaps(
    [
      ['de', 'light', 'small'],
      ['ar', 'dark', 'small'],
    ],
    ...['es', 'fr', 'ja', 'pl', 'pt', 'zh-CN'].map((locale) => [locale, 'light', 'small']),
    ['sk', 'christmas', 'small'],
    ['ar', 'light', 'sideways'],
    ['de', 'dark', 'sideways'],
    ['en', 'light', 'upright'],
  ),
)('axe finds nothing and every word fits in %s, %s, on a %s phone', async (locale, theme, screen) => {
  const colorScheme = theme === 'dark' ? 'dark' : 'light';
  const player = await newPlayer({ reducedMotion: 'reduce', viewport: SCREENS[screen], locale, colorScheme });
  const find = async () => [...(await axeFindings(player)), ...(await player.page.evaluate(misfits))];
  expect(await faultsOnTour(player, theme, locale, find)).toEqual([]);
});

test.each(andPerhaps([[420, 200, 'de', 'dark']], [390, 300, 'de', 'light']))(
  'nothing wraps, overlaps or is cut off in a split screen of %i by %i',
  async (width, height, locale, theme) => {
    const player = await newPlayer({
      reducedMotion: 'reduce',
      viewport: { width, height },
      locale,
      colorScheme: theme,
    });
    const find = async () => [...(await player.page.evaluate(misfits)), ...(await player.page.evaluate(wrappedRows))];
    expect(await faultsOnTour(player, theme, locale, find)).toEqual([]);
  },
);

test('every word fits at twice the text size, in forced colours', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', forcedColors: 'active' });
  await player.devtools.send('Page.enable');
  await player.devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  expect(await faultsOnTour(player, 'light', 'en', () => player.page.evaluate(misfits))).toEqual([]);
  expect(await player.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
});
