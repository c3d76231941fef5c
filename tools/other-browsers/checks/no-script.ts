import assert from 'node:assert/strict';
import { numbersOf } from '../../../src/games/mines/rules/geometry.ts';
import { difference, pixelsOf } from '../../browser/pixels.ts';
import { cellNumbered } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import { waitFor } from '../../browser/wait.ts';
import { allPuzzles } from '../../nojs/boards.ts';
import type { Surroundings } from '../check.ts';

const isShown = (selector: string): boolean => document.querySelector(selector)?.getClientRects().length === 1;

const seconds = (): number =>
  Number(getComputedStyle(document.querySelector('.seconds') as Element).getPropertyValue('--seconds'));

/** No script can read a CSS counter, so its picture is compared with those of numbers written in its place. */
async function expectCounter(tab: Tab, position: number, expected: number): Promise<void> {
  const figure = `.figures > :nth-child(${position}) dd`;
  const drawn = await pixelsOf(tab, figure);
  const rest = await tab.evaluate((wanted) => document.querySelector(wanted)?.textContent, figure);
  const write = (wanted: string, textContent: string): void =>
    void Object.assign(document.querySelector(wanted) as Element, { className: '', textContent });
  const misfits: number[] = [];
  for (const number of [expected, expected - 1, expected + 1]) {
    await tab.evaluate(write, figure, `${number}${rest}`);
    misfits.push(difference(drawn, await pixelsOf(tab, figure)));
  }
  assert(misfits[0] < Math.min(...misfits.slice(1)) / 2, `Counter ${position} does not show ${expected}: ${misfits}`);
}

export async function noScript(tab: Tab, { capture }: Surroundings): Promise<void> {
  const [{ board, start }] = allPuzzles();
  const numbers = numbersOf(board);
  const at = (cell: number): string => cellNumbered(cell, board);
  const safe = [...numbers.keys()].filter((cell) => !board.mines[cell]).sort((a, b) => numbers[a] - numbers[b]);

  await tab.visit('nojs/');
  await tab.waitAndTap(at(start));
  await tab.waitAndTap('[data-mode=mark]');
  await tab.waitAndTap(at(board.mines.indexOf(1)));
  await tab.waitAndTap('[data-mode=dig]');
  await waitFor('the clock to run', async () => (await tab.evaluate(seconds)) > 0);
  for (const cell of safe) {
    if (await tab.evaluate(isShown, `${at(cell)} b`)) continue;
    assert(!(await tab.evaluate(isShown, '[data-screen=won]')));
    await tab.waitAndTap(at(cell));
  }
  await waitFor('the win', () => tab.evaluate(isShown, '[data-screen=won]'));
  await capture('no-script-won');
  await expectCounter(tab, 2, await tab.evaluate(seconds));
  await expectCounter(tab, 1, safe.length);
  await expectCounter(tab, 3, numbers.length - safe.length);
}
