import $ from 'jquery';
import type { Crop } from './crop.ts';

/** Undefined where the browser cannot decode it. An image element turns a photo upright by itself. */
export const loadImage = (address: string): Promise<HTMLImageElement | undefined> =>
  new Promise((resolve) => {
    $<HTMLImageElement>('<img>')
      .on('load error', ({ currentTarget: image }) => resolve(image.naturalWidth > 0 ? image : undefined))
      .prop('src', address);
  });

export function newCanvas(width: number, height = width): CanvasRenderingContext2D {
  const [canvas] = $<HTMLCanvasElement>('<canvas>').prop({ width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Fills the canvas. All of the image is drawn, and the canvas cuts it: an SVG without a size has no pixels to name a part by. */
export function drawCrop(context: CanvasRenderingContext2D, image: HTMLImageElement, crop: Crop): void {
  const [across, down] = [context.canvas.width / crop.width, context.canvas.height / crop.height];
  context.drawImage(image, -crop.x * across, -crop.y * down, image.naturalWidth * across, image.naturalHeight * down);
}
