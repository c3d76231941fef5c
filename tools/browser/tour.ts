import { askForHint, cellAt } from './play-mines.ts';
import { playSlide } from './play-slide.ts';
import type { Player } from './player.ts';

const DAY = 86_400_000;

/** Some weeks of a player who is getting better. */
function pastResults(now: number): object[] {
  return Array.from({ length: 45 }, (_, index) => {
    const endedAt = now - ((46 - index) * DAY) / 2;
    const played = { format: 1, id: `past-${index}`, origin: 'dealt', endedAt, moves: 30, helped: false };
    const time = Math.round(95_000 - index * 1400 + Math.sin(index * 7) * 9000);
    const daily = new Date(endedAt).toISOString().slice(0, 10);
    if (index > 38) return { ...played, game: 'slide', level: 'daily', origin: 'daily', daily, outcome: 'won', time };
    if (index % 4 === 0)
      return { ...played, game: 'snake', level: 'classic-14x20-250', outcome: 'lost', time, score: 9 + index };
    return { ...played, game: 'mines', level: '9x9/10/any', outcome: index % 9 === 1 ? 'lost' : 'won', time };
  });
}

/** Goes through every screen and sheet, in any language, and calls `look` at each once it stands still. */
export async function tour(player: Player, look: (name: string) => Promise<void>): Promise<void> {
  const { page } = player;
  const at = async (name: string, selector: string): Promise<void> => {
    await page.waitForSelector(selector);
    await look(name);
  };
  const sheet = async (name: string, opener: string): Promise<void> => {
    await page.locator(opener).last().click();
    await at(name, '.sheet.modal[open]');
    await page.keyboard.press('Escape');
  };
  const MENU = '.tools button';
  const LEVEL = '.bar > :nth-last-child(2)';

  await player.visit('#/records');
  await at('no records', '.empty');
  await page.evaluate((results) => {
    for (const result of results)
      localStorage.setItem(`pocket-classics:result:${(result as { id: string }).id}`, JSON.stringify(result));
  }, pastResults(Date.now()));

  await player.visit('#/mines?width=1000');
  await at('wrong link', '[role=alert]');
  await player.visit(
    '#/mines?rows=.........,.........,..*....*.,.*.......,....*....,*.......*,..*..*...,.......*.,*........',
  );
  await page.click(cellAt('0,0'));
  await page.click(cellAt('2,2'), { button: 'right' });
  await askForHint(player);
  await at('mines hint', '[data-hint]');
  await sheet('mines menu', MENU);
  await sheet('mines levels', LEVEL);
  await sheet('question', '[data-action=new]');
  await player.until('playing');
  await page.click('[data-action=pause]');
  await at('paused', '.pause-cover');
  await page.click('.pause-cover');
  await page.click(cellAt('4,4'));
  await at('mines result', '.result');
  await page.click('.result .key-row > :first-child');
  await page.click('.moment button:enabled');
  await at('replay', '.replay');

  await player.visit('#/slide');
  await at('puzzle start', '.at-start');
  await player.visit('#/slide?tiles=1,2,3,4,5,6,7,8,9,0,10,11,13,14,15,12');
  await page.click('[data-action=hint]');
  await at('puzzle hint', '[data-hinted]');
  await sheet('puzzle menu', MENU);
  await sheet('puzzle levels', LEVEL);
  await playSlide(player);
  await at('puzzle result', '.result');

  await player.visit('#/snake?width=8&height=10');
  await at('snake start', 'canvas');
  await sheet('snake levels', LEVEL);
  await page.keyboard.press('Space');
  await at('snake result', '.result');

  for (const name of ['records', 'daily', 'settings']) {
    await player.visit(`#/${name}`);
    await at(name, '.page');
  }
  await player.visit('#/');
  await at('home', '.home');
  await sheet('install', '.home nav button');
  await page.goto(`${player.site}nojs/9x9-1.html`);
  await page.click('.start');
  await at('no script', 'table');
}
