import assert from 'node:assert/strict';
import { TWO_DIGS } from '../../browser/fixtures.ts';
import { cellAt } from '../../browser/play-mines.ts';
import type { Visitor } from '../visitor.ts';

export async function winQuickly(visitor: Visitor): Promise<void> {
  await visitor.visit(TWO_DIGS);
  await visitor.tap(cellAt('0,0'));
  await visitor.until('playing');
  await visitor.tap(cellAt('4,0'));
  await visitor.see('[data-status=won] .result');
}

export async function minesweeper(visitor: Visitor): Promise<void> {
  await visitor.visit('#/mines');
  await visitor.tap(cellAt('4,4'));
  await visitor.until('playing');
  const covered = cellAt(await visitor.attribute('[data-state=covered]', 'data-cell'));
  for (const state of ['flag', 'unsure', 'covered'])
    await visitor.hold(covered, () => visitor.see(`${covered}[data-state=${state}]`));

  const opened = await visitor.count('[data-state=open]');
  await visitor.reload();
  await visitor.until('paused');
  assert.equal(await visitor.count('[data-state=open]'), opened);
  await visitor.act('pause');

  for (let digs = 0; (await visitor.attribute('[data-status]', 'data-status')) !== 'won'; digs++) {
    assert(digs < 81, 'The game goes on after a dig for every cell.');
    await visitor.act('hint');
    await visitor.act('hint');
    const hinted = cellAt(await visitor.attribute('[data-hinted]', 'data-cell'));
    await visitor.tap(hinted);
    await visitor.see(`${hinted}[data-state=open]`);
  }
  await visitor.read('.result', /You won/);
}

export async function largeMinefield(visitor: Visitor): Promise<void> {
  await visitor.visit('#/mines?width=60&height=60&mines=500');
  await visitor.see('.pan-more.shown');
  await visitor.swipe({ x: 300, y: 500 }, { x: -200, y: -300 });
  // A throw may glide to the far edges, so only the near ones are sure to have board beyond them.
  for (const side of ['left', 'top']) await visitor.see(`.pan-more.${side}.shown`);
  assert.equal(await visitor.count('[data-status=ready] [data-state=covered]'), 3600);
  await visitor.look('large-minefield');
}
