import { BYTE_LIMITS } from '../../../../core/limits.ts';
import { childController, Emitter, onAbort } from '../../../../core/signal.ts';
import { sentences } from '../../../../platform/lists.ts';
import { addPhoto, PHOTO, removePhoto } from '../../../../platform/storage/photos.ts';
import { working } from '../../../../ui/controls/busy-sign.ts';
import { button } from '../../../../ui/controls/buttons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { openSheet } from '../../../../ui/sheets/sheet.ts';
import { clearMessages, showAlert } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { pictureSetting, shapeSetting } from '../../settings.ts';
import { loadImage } from '../../view/pictures/canvas.ts';
import { shapeOnScreen } from '../../view/pictures/faces.ts';
import { cropHelp, cropper } from './cropper.ts';
import { cutOut } from './cut-out.ts';

const LONGEST_NAME = 80;
const HEAD_LENGTH = 32;

/** When a new photo has gone on the board. */
export const photoAdded = new Emitter();

/** Why a file did not decode, by its first bytes: its name and type may say anything. */
async function causeOf(file: File): Promise<string> {
  const bytes = await file
    .slice(0, HEAD_LENGTH)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return t.photo.problems.unreadable;
  const head = String.fromCharCode(...new Uint8Array(bytes));
  if (!head) return t.photo.problems.empty;
  if (/^.{4}ftyp(?!.*avif)(he[iv]|m[is]f1)/s.test(head)) return t.photo.problems.heic;
  return /^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP)/s.test(head) ? t.photo.problems.damaged : t.photo.problems.foreign;
}

const nameOf = (file: File): string => file.name.slice(0, LONGEST_NAME);

export const refusePhoto = (file: File, cause: string): void =>
  showAlert(sentences(t.photo.refused({ name: nameOf(file) }), cause));

/** It can be drawn until the signal aborts. Undefined where it is refused, which the player is told. */
export async function openPhoto(file: File, signal: AbortSignal): Promise<HTMLImageElement | undefined> {
  clearMessages();
  if (file.size > BYTE_LIMITS.photo) return void refusePhoto(file, t.photo.problems.tooLarge);
  const address = URL.createObjectURL(file);
  const image = await loadImage(address);
  if (image) onAbort(signal, () => URL.revokeObjectURL(address));
  else URL.revokeObjectURL(address);
  return image ?? void refusePhoto(file, await causeOf(file));
}

/** Lets the player crop a file to the board's shape, which then joins the gallery and goes on the board. The sheet closes with the signal. */
export async function importPhoto(file: File, signal: AbortSignal, analyse?: () => void): Promise<void> {
  const opening = childController(signal);
  const image = await openPhoto(file, opening.signal);
  if (!image) return;

  const sheet = openSheet({ title: t.photo.cropTitle, signal }, ({ close, signal: open }) => {
    const { crop, parts } = cropper(image, shapeOnScreen() ?? shapeSetting.get(), open);
    async function keep(): Promise<void> {
      accept.prop('disabled', true).append(working(''));
      const cut = await cutOut(image as HTMLImageElement, crop);
      // Closing the sheet calls it off, however far the work has come.
      if (open.aborted) return;
      if (!cut.ok) {
        close();
        return refusePhoto(file, t.photo.problems[cut.problem]);
      }
      const { id } = await addPhoto({ name: nameOf(file), ...cut.value });
      if (open.aborted) return removePhoto(id);
      close();
      photoAdded.emit();
      pictureSetting.set(PHOTO + id);
    }
    const accept = button(t.photo.use, keep).addClass('primary');
    const wayAcross = analyse && button(t.photo.analyse, analyse).attr('data-item', 'analysis');
    return [...parts, el('small', cropHelp()), wayAcross, accept];
  });
  onAbort(sheet.signal, () => opening.abort());
}
