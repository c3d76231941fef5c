import assert from 'node:assert/strict';
import { daySeed } from '../../../src/core/daily.ts';
import { dayBoard } from '../../../src/games/snake/solver/day-board.ts';
import { pace } from '../../../src/games/snake/solver/pacer.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Surroundings } from '../check.ts';
import { digByHints } from './mines.ts';
import { slideByHints } from './slide.ts';
import { steer } from './snake.ts';

/** A Monday has the shortest boards. */
const MONDAY = '2026-10-05';
const ONWARD = '.result [data-item=onward]';

export async function today(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit(`#/mines?today=${MONDAY}`);
  await tab.until('ready');
  await digByHints(tab);
  await tab.waitAndTap(ONWARD);
  await slideByHints(tab);
  await capture('today-puzzle');
  await tab.waitAndTap(ONWARD);
  const { setup } = dayBoard(MONDAY, daySeed('snake', MONDAY));
  const race = pace(setup);
  await steer(tab, setup, (_, step) => race?.headings[step]);
  await tab.waitAndTap(ONWARD);
  await tab.see('.podium');
  await capture('today-ending');

  await tab.visit(`#/daily?day=${MONDAY}`);
  await tab.reload();
  await tab.seeText(`a[href="#/snake?today=${MONDAY}"]`, /Gold/);
  assert.equal(await tab.count(`a[href*="today=${MONDAY}"] [data-medal=bronze]`), 2);
  await capture('today-calendar');
}
