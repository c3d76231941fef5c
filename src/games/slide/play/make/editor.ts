import '../../view/make/make.css';
import { childController } from '../../../../core/signal.ts';
import { LONGEST_WORDS } from '../../../../core/typed-words.ts';
import { newSeed } from '../../../../platform/chance.ts';
import { readPhoto, removePhoto } from '../../../../platform/storage/photos.ts';
import { withBusySign } from '../../../../ui/controls/busy-sign.ts';
import { button, iconButton } from '../../../../ui/controls/buttons.ts';
import { BIN, SEND } from '../../../../ui/controls/icons.ts';
import { choiceRow } from '../../../../ui/controls/rows.ts';
import { el, fill } from '../../../../ui/dom/elements.ts';
import type { Shelf } from '../../../../ui/game/making.ts';
import type { Workbench, WorkbenchContext } from '../../../../ui/game/workbench.ts';
import { filePicker } from '../../../../ui/input/file-picker.ts';
import { hasKeys } from '../../../../ui/input/keys.ts';
import { watchPasteAndDrop } from '../../../../ui/input/paste-and-drop.ts';
import { isPicture } from '../../../../ui/input/pictures.ts';
import { t as app } from '../../../../ui/locales/index.ts';
import { showAlert } from '../../../../ui/sheets/toast.ts';
import { t as slide } from '../../locales/index.ts';
import type { Shape } from '../../rules/geometry.ts';
import { levelOf, type Setup } from '../../rules/setup.ts';
import { PICTURE } from '../../view/icons.ts';
import { NAMED_SHAPES, sidesOf } from '../../view/level-name.ts';
import { t } from '../../view/make/locales/index.ts';
import { loadImage } from '../../view/pictures/canvas.ts';
import type { Crop } from '../../view/pictures/crop.ts';
import { cutPicture } from '../../view/pictures/faces.ts';
import { photoAddress } from '../../view/pictures/picture.ts';
import { cropper } from '../photos/cropper.ts';
import { cutOutWhole } from '../photos/cut-out.ts';
import { openPhoto, refusePhoto } from '../photos/photo.ts';
import { addUnlisted, storePicture, unlistedId } from '../presents/store.ts';
import { DRAFT_PHOTO, type Draft, draftSetting } from './draft.ts';
import { presentMaker } from './maker.ts';
import { wrap } from './wrap.ts';

const [EASIEST, ...HARDER] = NAMED_SHAPES;
/** By their tiles, with one for a photo that stands and one for a photo that lies. */
const SHAPES: readonly Shape[] = [EASIEST, { width: 3, height: 4 }, { width: 4, height: 3 }, ...HARDER];

const change = (changes: Partial<Draft>): void => draftSetting.set({ ...draftSetting.get(), ...changes });

const cropHelp = (): string => t.cropHelp({ hasMouse: hasKeys() });

const photoId = (): string => draftSetting.get().photo ?? unlistedId(DRAFT_PHOTO);

/** The screen on which a photo becomes a present. */
class PresentEditor {
  private readonly shelf: Shelf<Setup>;
  private readonly picker = filePicker('photo', (file) => this.busyWith(this.take(file)), 'image/*');
  private readonly cropPlace = el('.slide-make-crop');
  private readonly removeKey = iconButton(t.removePhoto, () => this.busyWith(this.replacePhoto()), BIN);
  private shown?: { image: HTMLImageElement; crop: Crop; life: AbortController };
  private latestFile?: File;

  constructor(private readonly context: WorkbenchContext) {
    const { frame, signal, shelfFor, turnDown } = context;
    frame.tools.append(this.removeKey.attr('data-item', 'clear').prop('hidden', true));
    this.shelf = shelfFor(presentMaker());
    frame.root.addClass('making-present').append(this.picker);
    frame.heading.removeClass('unseen');
    watchPasteAndDrop(signal, (input) =>
      isPicture(input) ? this.busyWith(this.take(input)) : turnDown(input, slide.photo.problems.foreign),
    );
    this.busyWith(this.start());
  }

  private busyWith(work: Promise<void>): void {
    const { frame, signal } = this.context;
    frame.showPhase('busy');
    void withBusySign(work, frame.boardArea, signal, app.working).finally(() => frame.showPhase('ready'));
  }

  /** A link from a puzzle names its photo, which then takes the draft's place. */
  private async start(): Promise<void> {
    const linked = this.context.parameters.get('photo');
    const photo = linked && (await readPhoto(linked));
    await this.show();
    if (photo) await this.take(new File([photo.bytes], photo.name, { type: photo.type }));
  }

  private async take(file: File): Promise<void> {
    this.latestFile = file;
    const opening = childController(this.context.signal);
    const image = await openPhoto(file, opening.signal);
    const cut = image && (await cutOutWhole(image));
    opening.abort();
    if (!cut || this.latestFile !== file) return;
    if (!cut.ok) return refusePhoto(file, slide.photo.problems[cut.problem]);
    await this.replacePhoto(cut.value);
  }

  private async replacePhoto(photo?: Parameters<typeof addUnlisted>[1]): Promise<void> {
    this.putAway();
    await removePhoto(photoId());
    if (photo) await addUnlisted(DRAFT_PHOTO, photo);
    change({ photo: undefined, crop: undefined, seed: newSeed() });
    await this.show();
  }

  private putAway(): void {
    this.shown?.life.abort();
    this.shown = undefined;
  }

  private async show(): Promise<void> {
    const { frame, signal } = this.context;
    const { seed } = draftSetting.get();
    const photo = await readPhoto(photoId());
    const image = photo && (await loadImage(photoAddress(photo, signal)));
    if (signal.aborted || seed !== draftSetting.get().seed) return;
    this.removeKey.prop('hidden', !photo);
    const choose = button(image ? t.otherPhoto : t.choosePhoto, () => this.picker.trigger('click'), PICTURE);
    if (!image) {
      const steps = el('ol.steps', ...[t.steps.photo, t.steps.words, t.steps.send].map((step) => el('li', step)));
      frame.newDrawing().append(el('.slide-make-start', { tabindex: 0 }, cutPicture(EASIEST), steps));
      fill(frame.bar, choose.addClass('primary'));
      return void choose.trigger('focus');
    }
    frame
      .newDrawing()
      .append(
        el(
          '.slide-make',
          this.cropPlace,
          el('.slide-make-form', el('small', cropHelp()), this.sizes(image), this.words()),
        ),
      );
    this.showCropper(image);
    this.cropPlace.children('.slide-crop').trigger('focus');
    const send = button(app.result.share, () => this.busyWith(this.send(send)), SEND);
    fill(frame.bar, choose, send.addClass('primary').attr('data-action', 'share'));
  }

  private showCropper(image: HTMLImageElement): void {
    this.putAway();
    const life = childController(this.context.signal);
    const { shape, crop: first } = draftSetting.get();
    const onMoved = (moved: Crop): void => change({ crop: { ...moved } });
    const { crop, parts } = cropper(image, shape, life.signal, { first, help: cropHelp(), onMoved });
    this.shown = { image, crop, life };
    fill(this.cropPlace, ...parts);
  }

  private sizes(image: HTMLImageElement): JQuery {
    const set = (level: string): void => {
      change({ shape: SHAPES.find((shape) => levelOf(shape) === level) });
      this.showCropper(image);
    };
    const choices = SHAPES.map((shape) => [levelOf(shape), sidesOf(shape)] as const);
    return choiceRow(t.size, { get: () => levelOf(draftSetting.get().shape), set }, choices);
  }

  private words(): JQuery {
    const field = el('textarea.field', { name: 'words', rows: 2, maxlength: LONGEST_WORDS });
    const count = el('small', { 'aria-hidden': 'true' });
    const showCount = (): void => void count.text(`${draftSetting.get().words.length}/${LONGEST_WORDS}`);
    field.attr('placeholder', t.example).val(draftSetting.get().words);
    field.on('input', () => {
      change({ words: String(field.val()) });
      showCount();
    });
    showCount();
    return el('label.slide-make-words', el('span', t.words), count, field);
  }

  private async send(key: JQuery): Promise<void> {
    if (!this.shown || key.is('[aria-busy]')) return;
    key.attr('aria-busy', 'true');
    const present = await wrap(this.shown.image, { ...this.shown.crop }, draftSetting.get());
    if (present) await this.shelf.offer(await storePicture(present));
    else showAlert(slide.photo.problems.scrambled);
    key.removeAttr('aria-busy');
  }
}

export const workbench: Workbench = {
  title: () => slide.make,
  open: (context) => void new PresentEditor(context),
};
