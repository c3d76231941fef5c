import $ from 'jquery';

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
