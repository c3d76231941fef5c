import { PHOTO } from '../../../platform/storage/photos.ts';
import { barButton } from '../../../ui/controls.ts';
import type { Host } from '../../../ui/game.ts';
import type { Setup, State } from '../rules.ts';
import { numbersSetting, pictureSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import type { Board } from '../view/board.ts';
import { NUMBERS } from '../view/icons.ts';
import { loadImage, newCanvas } from './canvas.ts';
import { hasLookAlikes, PATCHES } from './likeness.ts';
import { pictureShower, shownAddress } from './picture.ts';
import { canReadCanvas, pixelsWithoutCanvas } from './pixels.ts';

/** The built-in pictures are drawn so that no tiles are alike up to this size, which spares the launch a decoding. */
const DISTINCT_UP_TO = 6;

/** A picture that cannot be shown or read has tiles that are all alike. */
async function looksAlike(address: string, size: number): Promise<boolean> {
  const image = await loadImage(address);
  if (!image) return true;
  const side = size * PATCHES;
  if (!(await canReadCanvas())) {
    const pixels = await pixelsWithoutCanvas(image, { x: 0, y: 0, side: image.naturalWidth }, side);
    return !pixels || hasLookAlikes(pixels, size);
  }
  const context = newCanvas(side);
  context.drawImage(image, 0, 0, side, side);
  return hasLookAlikes(context.getImageData(0, 0, side, side).data, size);
}

export interface SavedView {
  /** The player turned off the numbers that look-alike tiles brought on. */
  hasRefusedNumbers: boolean;
}

/** Keeps the picture and the numbers on the tiles as the player wants them. Returns the switch for the numbers. */
export function dressBoard(table: JQuery, board: Board, host: Host<Setup, State>, view: SavedView): JQuery {
  const { signal } = host;
  let needsNumbers = false;
  const hasNumbers = (): boolean => (needsNumbers && !view.hasRefusedNumbers) || numbersSetting.get();
  const toggle = (): void => {
    const isOn = !hasNumbers();
    view.hasRefusedNumbers = !isOn;
    numbersSetting.set(isOn);
    host.save();
  };
  const key = barButton(t.numbers, toggle, NUMBERS).addClass('slide-numbers');
  const showNumbers = (): void => {
    table.toggleClass('numbered', hasNumbers());
    key.attr('aria-pressed', String(hasNumbers()));
  };

  const showPicture = pictureShower(table, signal);
  async function dress(picture: string | null): Promise<void> {
    await showPicture(picture);
    const isKnownDistinct = !picture?.startsWith(PHOTO) && board.size <= DISTINCT_UP_TO;
    const address = isKnownDistinct ? undefined : shownAddress(board.whole);
    const isAlike = address !== undefined && (await looksAlike(address, board.size));
    if (address && address !== shownAddress(board.whole)) return;
    needsNumbers = isAlike;
    showNumbers();
  }

  showNumbers();
  void dress(host.run.setup.picture ?? pictureSetting.get());
  numbersSetting.watch(showNumbers, signal);
  pictureSetting.watch((picture) => {
    view.hasRefusedNumbers = false;
    host.replaceSetup({ ...host.run.setup, picture: picture ?? undefined });
    void dress(picture);
  }, signal);
  return key;
}
