import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Visitor } from './visitor.ts';

/** An element as it is on screen, as red, green, blue and alpha. */
export async function pixelsOf(visitor: Visitor, selector: string): Promise<Uint8ClampedArray> {
  const [x, y, width, height] = await visitor.run((wanted) => {
    const box = (document.querySelector(wanted) as Element).getBoundingClientRect();
    return [box.x, box.y, box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
  }, selector);
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(await loadImage(await visitor.screenshot()), -x, -y);
  return context.getImageData(0, 0, width, height).data;
}

export const difference = (one: Uint8ClampedArray, other: Uint8ClampedArray): number =>
  one.reduce((sum, value, index) => sum + Math.abs(value - (other[index] ?? 0)), 0);
