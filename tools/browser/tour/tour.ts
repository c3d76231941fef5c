import type { Tab } from '../tab.ts';
import { friends } from './friends.ts';
import { Guide } from './guide.ts';
import { minesLost, minesSheets, minesWon } from './mines.ts';
import { dayEnding, firstPages, noScript, pagesWithResults, path } from './pages.ts';
import { slide } from './slide.ts';
import { snake } from './snake.ts';

const LEGS = [
  firstPages,
  minesSheets,
  minesLost,
  minesWon,
  slide,
  snake,
  pagesWithResults,
  path,
  dayEnding,
  friends,
  noScript,
];

/** Takes a new player through every screen and sheet, in any language, and calls `look` at each. */
export async function tour(tab: Tab, theme: string, look: (stop: string) => Promise<void>): Promise<void> {
  const guide = new Guide(tab, look);
  for (const leg of LEGS) await leg(guide, theme);
}
