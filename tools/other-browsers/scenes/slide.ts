import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { tileNumbered } from '../../browser/play-slide.ts';
import type { Visitor } from '../visitor.ts';
import { waitFor } from '../wait.ts';

const WAY_STEPS: Record<string, number[]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const DRAG_LENGTH = 90;

export async function puzzle(visitor: Visitor): Promise<void> {
  await visitor.visit('#/slide?size=3');
  await visitor.until('ready');
  for (let moves = 0; (await visitor.count('[data-status=won]')) === 0; moves++) {
    assert(moves < 31, 'No 3×3 puzzle needs more than 31 moves.');
    await visitor.act('hint');
    const tile = tileNumbered(Number(await visitor.attribute('[data-hinted]', 'data-tile')));
    const [across, down] = WAY_STEPS[await visitor.attribute(tile, 'data-hinted')];
    const [x, y] = (await visitor.attribute(tile, 'data-cell')).split(',').map(Number);
    if (moves % 2 === 1) await visitor.tap(tile);
    else await visitor.swipe(await visitor.centreOf(tile), { x: across * DRAG_LENGTH, y: down * DRAG_LENGTH });
    await visitor.see(`${tile}[data-cell="${x + across},${y + down}"]`);
  }
  await visitor.see('.result');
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

export async function photo(visitor: Visitor): Promise<void> {
  const colourOf = async (tile: number): Promise<string> => {
    const sums = [0, 0, 0, 0];
    for (const [index, value] of (await visitor.pixelsOf(tileNumbered(tile))).entries()) sums[index % 4] += value;
    const [red, green, blue] = sums;
    return red > 2 * (green + blue) ? 'red' : blue > 2 * (red + green) ? 'blue' : 'other';
  };
  const seeUpright = (): Promise<boolean> =>
    waitFor('an upright photo', async () => (await colourOf(3)) === 'red' && (await colourOf(7)) === 'blue');

  const file = join(visitor.folder, 'turned.jpg');
  writeFileSync(file, turnedPhoto());
  await visitor.visit('#/slide?tiles=1,2,3,4,5,6,7,0,8');
  await visitor.chooseFile('photo', file);
  await visitor.see('.slide-crop');
  await visitor.look('crop');
  await visitor.tap('dialog .primary');
  await seeUpright();
  await visitor.reload();
  await seeUpright();
}
