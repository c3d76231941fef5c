import { onAbort } from '../../../../core/signal.ts';
import { type Framing, PHOTO, type Photo, readPhoto } from '../../../../platform/storage/photos.ts';

export const FREE_PICTURES = ['forest', 'harbour', 'balloons', 'reef', 'garden', 'christmas'] as const;
/** Any board may show one, but a player can choose it only once the path has given it. */
export const GIFT_PICTURES = ['cat', 'railway', 'penguins', 'savanna', 'jungle', 'space'] as const;
export const BUILT_IN = [...FREE_PICTURES, ...GIFT_PICTURES];
/** Numbered tiles without a picture. */
export const PLAIN = 'plain';

/** Where each picture's subject is, across and down, for an oblong board to keep. The themes' two share a place. */
const SUBJECTS = new Map([
  ['harbour', [0.67, 0.6]],
  ['balloons', [0.45, 0.3]],
  ['reef', [0.53, 0.45]],
  ['garden', [0.5, 0.47]],
  ['cat', [0.5, 0.48]],
  ['railway', [0.6, 0.45]],
  ['penguins', [0.48, 0.6]],
  ['savanna', [0.6, 0.42]],
  ['jungle', [0.48, 0.42]],
  ['space', [0.54, 0.45]],
]);
const THEME_SUBJECT = [0.59, 0.58];

/** A square picture, all of which is chosen. The crop's middle is what counts once a board cannot hold it all. */
const squareFraming = ([x, y]: readonly number[]): Framing => ({
  width: 1,
  height: 1,
  crop: { x: x - 0.5, y: y - 0.5, width: 1, height: 1 },
});

export const builtInFraming = (name?: string | null): Framing =>
  squareFraming(SUBJECTS.get(name ?? '') ?? THEME_SUBJECT);

export const photoFraming = (photo: Photo): Framing => photo.framing ?? squareFraming([0.5, 0.5]);

/** In full, as a custom property's address would be read from the stylesheet's folder. */
export const builtInAddress = (name: string): string => new URL(`pictures/${name}.webp`, document.baseURI).href;

export function photoAddress({ bytes, type }: Photo, signal: AbortSignal): string {
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  onAbort(signal, () => URL.revokeObjectURL(address));
  return address;
}

/** The address of the picture that the stylesheet has given an element. */
export const shownAddress = (element: JQuery): string | undefined =>
  /url\("(.*)"\)/.exec(element.css('background-image'))?.[1];

/**
 * Returns the way to set `--slide-picture` on an element, and to have it cut by its framing. A picture that is gone
 * leaves the theme's.
 */
export function pictureShower(
  element: JQuery,
  signal: AbortSignal,
  cut: (framing: Framing) => void,
): (picture?: string | null) => Promise<void> {
  let latest: string | null | undefined;
  return async (picture) => {
    latest = picture;
    let address = BUILT_IN.some((name) => name === picture) && builtInAddress(picture as string);
    element.toggleClass(PLAIN, picture === PLAIN);
    cut(builtInFraming(picture));
    if (picture?.startsWith(PHOTO)) {
      element.css('--slide-picture', 'none');
      const photo = await readPhoto(picture.slice(PHOTO.length));
      if (picture !== latest || signal.aborted) return;
      if (photo) {
        address = photoAddress(photo, signal);
        cut(photoFraming(photo));
      }
    }
    element.css('--slide-picture', address ? `url("${address}")` : '');
  };
}
