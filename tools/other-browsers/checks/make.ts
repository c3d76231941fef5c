import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { cellAt } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import { SHEET } from '../../browser/tour/guide.ts';
import { waitFor } from '../../browser/wait.ts';
import type { Surroundings } from '../check.ts';
import { digByHints } from './mines.ts';
import { sharedRoute } from './sharing.ts';
import { slideByHints } from './slide.ts';
import { erase } from './storage.ts';

const PHOTO = fileURLToPath(new URL('../../../public/pictures/reef.webp', import.meta.url));
const SEND = `${SHEET} [data-action=confirm]`;
const LONGEST_LINK = 60_000;

export async function editors(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit('#/make?game=mines');
  await waitFor('the focus on a cell', () => tab.evaluate(() => document.activeElement?.matches('[data-cell]')));
  for (const name of ['m', 'ArrowDown', 'm']) await tab.key(name);
  await tab.waitAndTap(cellAt('4,4'));
  await tab.seeText('[data-hint]', /No tile is open/);
  await tab.waitAndTap('.words button');
  await tab.seeText('[data-hint]', /Logic clears it/);
  await capture('editors-minefield');
  await tab.act('share');
  await tab.visit(await sharedRoute(tab, SEND, 'Ana'));
  await tab.see('[data-mines-left="3"]');
  await digByHints(tab);

  await tab.visit('#/make?game=snake');
  await tab.press('Apple');
  await tab.swipe(await tab.centreOf(cellAt('5,7')), await tab.centreOf(cellAt('7,7')));
  await tab.seeText('[data-hint]', /all 3 apples/);
  await capture('editors-field');
  await tab.waitAndTap('[data-item=play]');
  await tab.waitAndTap('[data-status=ready] .snake-room');
  await tab.waitAndTap('.result [data-action=share]');
  await tab.visit(await sharedRoute(tab, SEND));
  await tab.seeText('.caption', /0:00\.75/);
}

/** Not every browser writes WebP, and the link must fit all the same. */
export async function present(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit('#/make?game=slide');
  await tab.chooseFile('photo', PHOTO);
  await tab.waitAndTap('[name=words]');
  for (const letter of 'Hooray') await tab.key(letter);
  await tab.act('share');
  await tab.see('.made-preview');
  await capture('present-ready');
  const route = await sharedRoute(tab, SEND, 'Ana');
  assert(tab.site.length + route.length <= LONGEST_LINK, `The link has ${route.length} characters.`);
  await tab.visit('#/settings');
  await erase(tab);

  await tab.visit(route);
  await slideByHints(tab);
  await tab.seeText('.result', /Ana.*Hooray/s);
  await capture('present-solved');
}
