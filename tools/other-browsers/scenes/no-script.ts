import assert from 'node:assert/strict';
import { numbersOf } from '../../../src/games/mines/rules/geometry.ts';
import { difference } from '../../browser/pixels.ts';
import { cellNumbered } from '../../browser/play-mines.ts';
import { allPuzzles } from '../../nojs/boards.ts';
import type { Visitor } from '../visitor.ts';
import { waitFor } from '../wait.ts';

const isShown = (selector: string): boolean => document.querySelector(selector)?.getClientRects().length === 1;

const seconds = (): number =>
  Number(getComputedStyle(document.querySelector('.seconds') as Element).getPropertyValue('--seconds'));

/** No script can read a CSS counter, so its picture is compared with those of numbers written in its place. */
async function expectCounter(visitor: Visitor, position: number, expected: number): Promise<void> {
  const figure = `.figures > :nth-child(${position}) dd`;
  const drawn = await visitor.pixelsOf(figure);
  const rest = await visitor.run((wanted) => document.querySelector(wanted)?.textContent, figure);
  const write = (wanted: string, textContent: string): void =>
    void Object.assign(document.querySelector(wanted) as Element, { className: '', textContent });
  const misfits: number[] = [];
  for (const number of [expected, expected - 1, expected + 1]) {
    await visitor.run(write, figure, `${number}${rest}`);
    misfits.push(difference(drawn, await visitor.pixelsOf(figure)));
  }
  assert(misfits[0] < Math.min(...misfits.slice(1)) / 2, `Counter ${position} does not show ${expected}: ${misfits}`);
}

export async function noScript(visitor: Visitor): Promise<void> {
  const [{ board, start }] = allPuzzles();
  const numbers = numbersOf(board);
  const at = (cell: number): string => cellNumbered(cell, board);
  const safe = [...numbers.keys()].filter((cell) => !board.mines[cell]).sort((a, b) => numbers[a] - numbers[b]);

  await visitor.visit('nojs/');
  await visitor.tap(at(start));
  await visitor.tap('[data-mode=mark]');
  await visitor.tap(at(board.mines.indexOf(1)));
  await visitor.tap('[data-mode=dig]');
  await waitFor('the clock to run', async () => (await visitor.run(seconds)) > 0);
  for (const cell of safe) {
    if (await visitor.run(isShown, `${at(cell)} b`)) continue;
    assert(!(await visitor.run(isShown, '[data-screen=won]')));
    await visitor.tap(at(cell));
  }
  await waitFor('the win', () => visitor.run(isShown, '[data-screen=won]'));
  await visitor.look('no-script-won');
  await expectCounter(visitor, 2, await visitor.run(seconds));
  await expectCounter(visitor, 1, safe.length);
  await expectCounter(visitor, 3, numbers.length - safe.length);
}
