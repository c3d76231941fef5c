import { type BarePicture, barePicture } from '../../formats/bare-picture.ts';

/** The longer side in pixels. The first is a phone's whole width. */
const SIDES = [1080, 900, 768, 640, 540, 450, 360, 270, 180];
/** Below the least, a smaller picture looks better than a blockier one. Above the most, no eye gains. */
const QUALITY = { least: 0.55, most: 0.92, halvings: 4 };

/** A file of the picture. WebP is smaller, but a browser that cannot write it answers with a PNG. */
export type Encoder = (side: number, type: BarePicture['type'], quality: number) => Promise<Uint8Array>;

/** The largest picture of up to `pixels` a side that fits at a fair quality, and then the best quality that fits. */
export async function fitPicture(
  pixels: number,
  encoder: Encoder,
  fits: (picture: BarePicture) => Promise<boolean>,
): Promise<BarePicture | undefined> {
  const type = barePicture(await encoder(1, 'image/webp', QUALITY.least))?.type ?? 'image/jpeg';
  const fitting = async (side: number, quality: number): Promise<BarePicture | undefined> => {
    const picture = barePicture(await encoder(side, type, quality));
    return picture && (await fits(picture)) ? picture : undefined;
  };
  for (const side of new Set(SIDES.map((most) => Math.min(most, Math.ceil(pixels))))) {
    let best = await fitting(side, QUALITY.least);
    if (!best) continue;
    let [low, high] = [QUALITY.least, QUALITY.most];
    for (let halving = 0; halving < QUALITY.halvings; halving++) {
      const quality = (low + high) / 2;
      const better = await fitting(side, quality);
      if (better) [best, low] = [better, quality];
      else high = quality;
    }
    return best;
  }
  return undefined;
}
