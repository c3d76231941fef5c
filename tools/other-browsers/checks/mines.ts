import assert from 'node:assert/strict';
import { TWO_DIGS } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Surroundings } from '../check.ts';

export async function winQuickly(tab: Tab): Promise<void> {
  await tab.visit(TWO_DIGS);
  await tab.waitAndTap(cellAt('0,0'));
  await tab.until('playing');
  await tab.waitAndTap(cellAt('4,0'));
  await tab.see('[data-status=won] .result');
}

export async function digByHints(tab: Tab): Promise<void> {
  for (let digs = 0; (await tab.attribute('[data-status]', 'data-status')) !== 'won'; digs++) {
    assert(digs < 81, 'The game goes on after a dig for every cell.');
    await tab.act('hint');
    await tab.act('hint');
    const hinted = cellAt(await tab.attribute('[data-hinted]', 'data-cell'));
    // It pulses, so Playwright would wait in vain for it to stand still.
    await tab.tapAt(await tab.centreOf(hinted));
    await tab.see(`${hinted}[data-state=open]`);
  }
}

export async function minesweeper(tab: Tab): Promise<void> {
  await tab.visit('#/mines');
  await tab.waitAndTap(cellAt('4,4'));
  await tab.until('playing');
  const covered = cellAt(await tab.attribute('[data-state=covered]', 'data-cell'));
  for (const state of ['flag', 'unsure', 'covered'])
    await tab.hold(covered, () => tab.see(`${covered}[data-state=${state}]`));

  const opened = await tab.count('[data-state=open]');
  await tab.reload();
  await tab.until('paused');
  assert.equal(await tab.count('[data-state=open]'), opened);
  await tab.act('pause');

  await digByHints(tab);
  await tab.seeText('.result', /You won/);
}

export async function largeMinefield(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit('#/mines?width=60&height=60&mines=500');
  await tab.see('.pan-more.shown');
  await tab.pan({ x: 300, y: 500 }, { x: 100, y: 200 });
  // A throw may glide to the far edges, so only the near ones are sure to have board beyond them.
  for (const side of ['left', 'top']) await tab.see(`.pan-more.${side}.shown`);
  assert.equal(await tab.count('[data-status=ready] [data-state=covered]'), 3600);
  await capture('large-minefield');
}

export async function riddle(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit('#/mines?riddle=knight&depth=1');
  await tab.waitAndTap('[data-rule=knight] [data-state=open]:not(.silent)');
  await tab.see('[data-first-light=counted]');
  await tab.waitAndTap('[data-item=pencil]');
  await tab.waitAndTap('[data-state=covered]');
  await tab.see('[data-item=rub-out]:enabled');
  await capture('riddle');
  for (const item of ['rub-out', 'pencil']) await tab.waitAndTap(`[data-item=${item}]`);
  await digByHints(tab);
  await tab.seeText('.result', /No mistakes/);
  await capture('riddle-won');
}
