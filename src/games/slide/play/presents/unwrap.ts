import '../../view/present.css';
import type { PurposeOf } from '../../../../core/purpose.ts';
import { cleanWords } from '../../../../core/typed-words.ts';
import type { Photo } from '../../../../platform/storage/photos.ts';
import { button } from '../../../../ui/controls/buttons.ts';
import { DOWNLOAD } from '../../../../ui/controls/icons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { Unwrapped } from '../../../../ui/game/game.ts';
import { saveFiles } from '../../../../ui/sheets/save-files.ts';
import { t } from '../../locales/index.ts';
import { loadImage } from '../../view/pictures/canvas.ts';
import { photoAddress } from '../../view/pictures/picture.ts';
import { canReadCanvas, encode } from '../../view/pictures/pixels.ts';
import { postcard } from '../../view/pictures/postcard.ts';
import { photoOfPresent } from './store.ts';

const QUALITY = 0.92;
/** So many can be set large, and still leave the picture its room. */
const FEW_LETTERS = 40;

/** The picture with its words, or alone where the browser would scramble what is drawn. */
async function keepsake(photo: Photo, words: string, signal: AbortSignal): Promise<File> {
  const image = (await canReadCanvas()) && (await loadImage(photoAddress(photo, signal)));
  const blob = image ? await encode(postcard(image, words), 'image/jpeg', QUALITY) : new Blob([photo.bytes], photo);
  return new File([blob], `${t.present.fileName}.${blob.type === 'image/webp' ? 'webp' : 'jpg'}`, { type: blob.type });
}

/** The end of a present. */
export function unwrap(present: PurposeOf<'present'>, signal: AbortSignal): Unwrapped {
  const words = cleanWords(present.words);
  const areFew = words.length <= FEW_LETTERS && words.split('\n').length <= 2;
  const keepKey = button(t.present.keep, () => file && void saveFiles([file], signal), DOWNLOAD);
  let file: File | undefined;
  // Made beforehand, as Safari shares only straight after a tap.
  void photoOfPresent(present.id).then(async (photo) => {
    file = photo && (await keepsake(photo, words, signal));
    keepKey.prop('disabled', !file);
  });
  return {
    words: words && el('p.slide-present-words', { dir: 'auto' }, words).toggleClass('few', areFew),
    keepKey: keepKey.attr('data-item', 'keep').prop('disabled', true),
  };
}
