/** Ways to get at a picture's pixels. Against fingerprinting, some browsers answer a canvas's reader with noise. */

import type { Shape } from '../../rules/geometry.ts';
import { newCanvas } from './canvas.ts';
import type { Crop } from './crop.ts';

interface Turn {
  rotation?: number;
  flip?: boolean;
}

const PATTERN_SIDE = 4;
/** Opaque, and no two pixels are the same. */
const PATTERN = Uint8ClampedArray.from({ length: 4 * PATTERN_SIDE ** 2 }, (_, at) =>
  at % 4 < 3 ? (at * 67) % 256 : 255,
);
/** Other browsers only nudge a channel here and there, which no eye sees. */
const HARMLESS_NOISE = 8;

const isPattern = (pixels: ArrayLike<number>): boolean =>
  PATTERN.every((value, at) => Math.abs(pixels[at] - value) <= HARMLESS_NOISE);

export const encode = (context: CanvasRenderingContext2D, type: string, quality?: number): Promise<Blob> =>
  new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('Not encoded'))), type, quality),
  );

/** Whether a known pattern survives being encoded and read back. Not remembered, as the player can change it. */
export async function canReadCanvas(): Promise<boolean> {
  try {
    const context = newCanvas(PATTERN_SIDE);
    context.putImageData(new ImageData(PATTERN, PATTERN_SIDE), 0, 0);
    context.drawImage(await createImageBitmap(await encode(context, 'image/png')), 0, 0);
    return isPattern(context.getImageData(0, 0, PATTERN_SIDE, PATTERN_SIDE).data);
  } catch {
    return false;
  }
}

/** A frame holds a photo as the camera wrote it, and says how to turn it: clockwise first, and then mirrored. */
function upright(stored: ImageData, { rotation = 0, flip = false }: Turn): ImageData {
  const isOnItsSide = rotation % 180 > 0;
  const { width, height } = stored;
  const turned = isOnItsSide ? new ImageData(height, width) : new ImageData(width, height);
  const [from, to] = [stored, turned].map(({ data }) => new Uint32Array(data.buffer));
  for (let at = 0; at < from.length; at++) {
    const x = rotation >= 180 ? width - 1 - (at % width) : at % width;
    const y = rotation >= 180 ? height - 1 - Math.floor(at / width) : Math.floor(at / width);
    const column = isOnItsSide ? height - 1 - y : x;
    to[(isOnItsSide ? x : y) * turned.width + (flip ? turned.width - 1 - column : column)] = from[at];
  }
  return turned;
}

async function copyPixels(bitmap: ImageBitmap): Promise<ImageData> {
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const stored = new ImageData(frame.codedWidth, frame.codedHeight);
    await frame.copyTo(stored.data, { format: 'RGBA' });
    return upright(stored, frame as Turn);
  } finally {
    frame.close();
    bitmap.close();
  }
}

const resizedTo = (width: number, height: number): ImageBitmapOptions => ({
  resizeWidth: Math.ceil(width),
  resizeHeight: Math.ceil(height),
  resizeQuality: 'high',
  premultiplyAlpha: 'none',
});

/** A crop of the image as RGBA, at this size in pixels. Undefined where the browser lacks this way, or scrambles it too. */
export async function pixelsWithoutCanvas(
  image: HTMLImageElement,
  crop: Crop,
  size: Shape,
): Promise<Uint8ClampedArray | undefined> {
  try {
    const pattern = await copyPixels(await createImageBitmap(new ImageData(PATTERN, PATTERN_SIDE)));
    if (!isPattern(pattern.data)) return undefined;
    // The whole photo first, as Chrome cuts the wrong part from one that lies on its side.
    const scale = Math.min(1, size.width / crop.width);
    const smaller = resizedTo(image.naturalWidth * scale, image.naturalHeight * scale);
    const whole = await copyPixels(await createImageBitmap(image, smaller));
    const [width, height] = [crop.width, crop.height].map((side) => Math.max(1, side * scale));
    const resized = resizedTo(size.width, size.height);
    return (await copyPixels(await createImageBitmap(whole, crop.x * scale, crop.y * scale, width, height, resized)))
      .data;
  } catch {
    return undefined;
  }
}
