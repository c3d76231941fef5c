import { PHOTO, type Photo, reframePhoto, removePhoto } from '../../../../platform/storage/photos.ts';
import { button } from '../../../../ui/controls/buttons.ts';
import { BIN } from '../../../../ui/controls/icons.ts';
import { type Child, el } from '../../../../ui/dom/elements.ts';
import { ask, openSheet } from '../../../../ui/sheets/sheet.ts';
import { t } from '../../locales/index.ts';
import { pictureSetting, shapeSetting } from '../../settings.ts';
import { loadImage } from '../../view/pictures/canvas.ts';
import { partFor } from '../../view/pictures/crop.ts';
import { shapeOnScreen } from '../../view/pictures/faces.ts';
import { photoAddress, photoFraming } from '../../view/pictures/picture.ts';
import { cropHelp, cropper } from './cropper.ts';

interface Listeners {
  onCropped(): void;
  onRemoved(): void;
}

/** The sheet in which a kept photo is cropped again, or removed. Only its framing changes, so it loses no quality. */
export async function editPhoto(photo: Photo, signal: AbortSignal, { onCropped, onRemoved }: Listeners): Promise<void> {
  const picture = PHOTO + photo.id;
  const image = await loadImage(photoAddress(photo, signal));
  if (signal.aborted) return;

  openSheet({ title: t.photo.cropTitle, signal }, ({ close, signal: open }): Child[] => {
    async function remove(): Promise<void> {
      if (!(await ask({ title: t.gallery.removeTitle, text: photo.name, yes: t.gallery.remove }, open))) return;
      await removePhoto(photo.id);
      close();
      onRemoved();
      // Set even where it stays the same, so that a game that shows the photo lets go of it.
      pictureSetting.set(pictureSetting.get() === picture ? null : pictureSetting.get());
    }
    const removeKey = button(t.gallery.remove, remove, BIN);
    if (!image) return [el('p', t.photo.problems.damaged), removeKey];

    const { naturalWidth: width, naturalHeight: height } = image;
    const shape = shapeOnScreen() ?? shapeSetting.get();
    const part = partFor(photoFraming(photo), shape);
    const shown = { x: part.x * width, y: part.y * height, width: part.width * width, height: part.height * height };
    const { crop, parts } = cropper(image, shape, open, { first: shown });
    async function keep(): Promise<void> {
      await reframePhoto(photo, { width, height, crop });
      close();
      onCropped();
      pictureSetting.set(picture);
    }
    return [
      ...parts,
      el('small', cropHelp()),
      el('.buttons', removeKey, button(t.photo.use, keep).addClass('primary')),
    ];
  });
}
