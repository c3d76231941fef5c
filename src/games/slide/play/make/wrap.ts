import { Random } from '../../../../core/random.ts';
import { cleanWords } from '../../../../core/typed-words.ts';
import { linkTo } from '../../../../platform/hand-over.ts';
import { LONGEST_LINK, type Present, queryOfPresent } from '../../formats/present.ts';
import { storedBoard } from '../../rules/setup.ts';
import { shuffledBoard } from '../../solver/deal.ts';
import { drawCrop, newCanvas } from '../../view/pictures/canvas.ts';
import type { Crop } from '../../view/pictures/crop.ts';
import { canReadCanvas, encode } from '../../view/pictures/pixels.ts';
import type { Draft } from './draft.ts';
import { type Encoder, fitPicture } from './fit-picture.ts';

/** In characters of the link: for the route, and for the longest nickname, which is asked for later. */
const ROOM_FOR_SENDER = 300;

/** The crop's pixels are drawn anew, so nothing else of the photo goes. Undefined where the browser scrambles them. */
export async function wrap(image: HTMLImageElement, crop: Crop, draft: Draft): Promise<Present | undefined> {
  if (!(await canReadCanvas())) return undefined;
  const pixels = Math.max(crop.width, crop.height);
  let drawn: { side: number; context: CanvasRenderingContext2D } | undefined;
  const encoder: Encoder = async (side, type, quality) => {
    if (drawn?.side !== side) {
      const [width, height] = [crop.width, crop.height].map((length) => Math.round((length * side) / pixels) || 1);
      drawn = { side, context: newCanvas(width, height) };
      // Without it, a pixel at the edge that the photo only half covers would be see-through.
      drawn.context.fillRect(0, 0, width, height);
      drawCrop(drawn.context, image, crop);
    }
    return new Uint8Array(await (await encode(drawn.context, type, quality)).arrayBuffer());
  };

  const rest = {
    board: storedBoard(shuffledBoard(draft.shape, new Random(draft.seed))),
    words: cleanWords(draft.words),
  };
  const room = LONGEST_LINK - ROOM_FOR_SENDER - linkTo('').length;
  const picture = await fitPicture(
    pixels,
    encoder,
    async (picture) => picture.bytes.length < room && (await queryOfPresent({ ...rest, picture })).length <= room,
  );
  return picture && { ...rest, picture };
}
