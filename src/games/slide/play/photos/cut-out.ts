import { accept, type Outcome, refuse } from '../../../../core/outcome.ts';
import type { Photo } from '../../../../platform/storage/photos.ts';
import { themeColours } from '../../../../ui/look/theme.ts';
import { writePng } from '../../formats/png.ts';
import { newCanvas } from '../../view/pictures/canvas.ts';
import type { Crop } from '../../view/pictures/crop.ts';
import { canReadCanvas, encode, pixelsWithoutCanvas } from '../../view/pictures/pixels.ts';

type Square = Pick<Photo, 'type' | 'bytes'>;

const SIDE = 1080;
const QUALITY = 0.88;

async function byCanvas(image: HTMLImageElement, { x, y, side }: Crop, backing: string): Promise<Square> {
  const context = newCanvas(SIDE);
  context.fillStyle = backing;
  context.fillRect(0, 0, SIDE, SIDE);
  // All of it is drawn, and the canvas cuts it: an SVG without a size has no pixels to name a part by.
  const scale = SIDE / side;
  context.drawImage(image, -x * scale, -y * scale, image.naturalWidth * scale, image.naturalHeight * scale);
  return { type: 'image/jpeg', bytes: await (await encode(context, 'image/jpeg', QUALITY)).arrayBuffer() };
}

async function withoutCanvas(image: HTMLImageElement, crop: Crop, backing: string): Promise<Square | undefined> {
  const pixels = await pixelsWithoutCanvas(image, crop, SIDE);
  if (!pixels) return undefined;
  const paper = (backing.match(/[\d.]+/g) as string[]).map(Number);
  for (let at = 0; at < pixels.length; at += 4) {
    const opacity = pixels[at + 3] / 255;
    for (let channel = 0; channel < 3; channel++)
      pixels[at + channel] = pixels[at + channel] * opacity + paper[channel] * (1 - opacity);
  }
  return { type: 'image/png', bytes: await writePng(pixels, SIDE) };
}

/** The square as a file, on a paper colour. */
export async function cutOut(image: HTMLImageElement, crop: Crop): Promise<Outcome<Square, 'scrambled' | 'foreign'>> {
  const [backing] = themeColours(['--slide-backing']);
  const cut = (await canReadCanvas()) ? byCanvas : withoutCanvas;
  try {
    const square = await cut(image, crop, backing);
    return square ? accept(square) : refuse('scrambled');
  } catch {
    return refuse('foreign');
  }
}
