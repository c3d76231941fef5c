import assert from 'node:assert/strict';
import type { Size } from '../../src/games/mines/rules/geometry.ts';
import type { Player } from './player.ts';

export const cellAt = (place: string): string => `[data-cell="${place}"]`;

export const cellNumbered = (cell: number, { width }: Size): string =>
  cellAt(`${cell % width},${Math.floor(cell / width)}`);

/** Taps a cell, scrolling to it first where the board pans. */
export async function dig(player: Player, place: string): Promise<void> {
  await player.page.locator(cellAt(place)).scrollIntoViewIfNeeded();
  await player.tap(cellAt(place));
}

/** Asks for both halves of a hint, and returns the cell that it proposes. */
export async function askForHint(player: Player): Promise<string> {
  await player.tap('[data-action=hint]');
  await player.tap('[data-action=hint]');
  return (await player.page.getAttribute('[data-hinted]', 'data-cell')) as string;
}

/** Plays the board on screen to its end by digging each hinted cell, which wins every no-guess board. */
export async function playMines(player: Player): Promise<void> {
  const cells = await player.page.locator('[data-cell]').count();
  for (let digs = 0; !['won', 'lost'].includes((await player.status()) as string); digs++) {
    assert(digs < cells, 'The game goes on after a dig for every cell.');
    const place = await askForHint(player);
    await player.tap(cellAt(place));
    await player.page.waitForSelector(`${cellAt(place)}[data-state=open]`);
  }
}
