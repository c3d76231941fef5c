import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Tab } from './tab.ts';

/** Red, green, blue and alpha. */
export type Pixels = Uint8ClampedArray;

/** Of 255 in a channel. A smaller step is a tint, which a player who needs contrast does not see. */
const CLEAR_STEP = 96;

/** All of a screenshot, or the box `[x, y, width, height]` of it. */
export async function pixelsIn(screenshot: Buffer, box?: number[]): Promise<Pixels> {
  const image = await loadImage(screenshot);
  const [x, y, width, height] = box ?? [0, 0, image.width, image.height];
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, -x, -y);
  return context.getImageData(0, 0, width, height).data;
}

/** An element as it is on screen. */
export async function pixelsOf(tab: Tab, selector: string): Promise<Pixels> {
  const box = await tab.evaluate((wanted) => {
    const { x, y, width, height } = (document.querySelector(wanted) as Element).getBoundingClientRect();
    return [x, y, width, height].map((length) => Math.round(length * devicePixelRatio));
  }, selector);
  // WebKit's screenshot is the last frame that it showed, which lags while something moves.
  await tab.evaluate(async () => {
    const running = document.getAnimations().filter(({ playState }) => playState === 'running');
    await Promise.allSettled(running.map(({ finished }) => finished));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  return pixelsIn(await tab.screenshot(), box);
}

export const difference = (one: Pixels, other: Pixels): number =>
  one.reduce((sum, value, index) => sum + Math.abs(value - (other[index] ?? 0)), 0);

/** The share of the pixels that differ clearly. */
export function shareChanged(one: Pixels, other: Pixels): number {
  let changed = 0;
  for (let red = 0; red < one.length; red += 4) {
    if ([red, red + 1, red + 2].some((index) => Math.abs(one[index] - other[index]) >= CLEAR_STEP)) changed++;
  }
  return (4 * changed) / one.length;
}
