import { clamp } from '../../../../core/clamp.ts';
import type { Framing } from '../../../../platform/storage/photos.ts';
import type { Shape } from '../../rules/geometry.ts';

/** A rectangle of a picture. */
export type Crop = Framing['crop'];

/** A rectangle of this size round the crop's middle, moved as little as keeps it within the picture. */
export const around = ({ crop, ...picture }: Framing, width: number, height: number): Crop => ({
  x: clamp(crop.x + (crop.width - width) / 2, 0, picture.width - width),
  y: clamp(crop.y + (crop.height - height) / 2, 0, picture.height - height),
  width,
  height,
});

/**
 * What a board shows, in shares of the picture's sides: the smallest rectangle of its shape that holds the crop or,
 * where the picture is too small for that, the largest that fits.
 */
export function partFor(framing: Framing, { width, height }: Shape): Crop {
  const { crop } = framing;
  const holding = Math.max(crop.width / width, crop.height / height);
  const cell = Math.min(holding, framing.width / width, framing.height / height);
  const part = around(framing, cell * width, cell * height);
  return {
    x: part.x / framing.width,
    y: part.y / framing.height,
    width: part.width / framing.width,
    height: part.height / framing.height,
  };
}

/** One tile's share of a board's part. */
export function sliceOf(part: Crop, shape: Shape, home: number): Crop {
  const [width, height] = [part.width / shape.width, part.height / shape.height];
  return {
    x: part.x + (home % shape.width) * width,
    y: part.y + Math.floor(home / shape.width) * height,
    width,
    height,
  };
}

const percent = (share: number): string => `${Number((100 * share).toFixed(4))}%`;
/** A position is a share of what the element leaves out, which may be nothing but for rounding. */
const position = (start: number, length: number): string => percent(length > 0.9999 ? 0 : start / (1 - length));

/** The styles by which a part of its background fills an element. */
export const backgroundOf = ({ x, y, width, height }: Crop): Record<string, string> => ({
  'background-size': `${percent(1 / width)} ${percent(1 / height)}`,
  'background-position': `${position(x, width)} ${position(y, height)}`,
});
