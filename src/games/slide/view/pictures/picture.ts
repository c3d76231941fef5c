import { onAbort } from '../../../../core/signal.ts';
import { PHOTO, type Photo, readPhoto } from '../../../../platform/storage/photos.ts';

export const BUILT_IN = ['forest', 'harbour', 'balloons', 'reef', 'garden', 'christmas'] as const;
/** Numbered tiles without a picture. */
export const PLAIN = 'plain';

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

/** Returns the way to set `--slide-picture` on an element. A picture that is gone leaves the theme's. */
export function pictureShower(element: JQuery, signal: AbortSignal): (picture?: string | null) => Promise<void> {
  let latest: string | null | undefined;
  return async (picture) => {
    latest = picture;
    let address = BUILT_IN.some((name) => name === picture) && builtInAddress(picture as string);
    element.toggleClass(PLAIN, picture === PLAIN);
    if (picture?.startsWith(PHOTO)) {
      element.css('--slide-picture', 'none');
      const photo = await readPhoto(picture.slice(PHOTO.length));
      if (picture !== latest) return;
      if (photo) address = photoAddress(photo, signal);
    }
    element.css('--slide-picture', address ? `url("${address}")` : '');
  };
}
