import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { pixelsOf } from '../../browser/pixels.ts';
import { tileNumbered } from '../../browser/play-slide.ts';
import { shifted, type Tab } from '../../browser/tab.ts';
import { waitFor } from '../../browser/wait.ts';
import type { Surroundings } from '../check.ts';

const WAY_STEPS: Record<string, number[]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const DRAG_LENGTH = 90;

/** Taps and drags in turn. */
export async function slideByHints(tab: Tab): Promise<void> {
  await tab.until('ready');
  for (let moves = 0; (await tab.count('[data-status=won]')) === 0; moves++) {
    assert(moves < 100, 'The hints do not lead to the end.');
    await tab.act('hint');
    const tile = tileNumbered(Number(await tab.attribute('[data-hinted]', 'data-tile')));
    const [across, down] = WAY_STEPS[await tab.attribute(tile, 'data-hinted')];
    const [x, y] = (await tab.attribute(tile, 'data-cell')).split(',').map(Number);
    const centre = await tab.centreOf(tile);
    if (moves % 2 === 1) await tab.tapAt(centre);
    else await tab.swipe(centre, shifted(centre, across * DRAG_LENGTH, down * DRAG_LENGTH));
    await tab.see(`${tile}[data-cell="${x + across},${y + down}"]`);
  }
  await tab.see('.result');
}

export async function puzzle(tab: Tab): Promise<void> {
  await tab.visit('#/slide?size=3');
  await slideByHints(tab);
}

/** Red on the left and blue on the right, with the EXIF note to turn it clockwise: upright, red is on top. */
function turnedPhoto(): Buffer {
  const context = createCanvas(800, 600).getContext('2d');
  for (const [half, colour] of ['red', 'blue'].entries()) {
    context.fillStyle = colour;
    context.fillRect(half * 400, 0, 400, 600);
  }
  const jpeg = context.canvas.toBuffer('image/jpeg');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

export async function photo(tab: Tab, { folder, capture }: Surroundings): Promise<void> {
  const colourOf = async (tile: number): Promise<string> => {
    const sums = [0, 0, 0, 0];
    for (const [index, value] of (await pixelsOf(tab, tileNumbered(tile))).entries()) sums[index % 4] += value;
    const [red, green, blue] = sums;
    return red > 2 * (green + blue) ? 'red' : blue > 2 * (red + green) ? 'blue' : 'other';
  };
  const seeUpright = (): Promise<boolean> =>
    waitFor('an upright photo', async () => (await colourOf(3)) === 'red' && (await colourOf(7)) === 'blue');

  const file = join(folder, 'turned.jpg');
  writeFileSync(file, turnedPhoto());
  await tab.visit('#/slide?tiles=1,2,3,4,5,6,7,0,8');
  await tab.chooseFile('photo', file);
  await tab.see('.slide-crop');
  await capture('crop');
  await tab.waitAndTap('dialog .primary');
  await seeUpright();
  await tab.reload();
  await seeUpright();
}
