import { Emitter } from '../../../../core/signal.ts';
import { PHOTO } from '../../../../platform/storage/photos.ts';
import { numbersSetting } from '../../settings.ts';
import type { Grid } from '../grid.ts';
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

/** The picture and the numbers on the tiles. */
export class Dress {
  readonly numbersChanged = new Emitter();
  /** Whether the player turned off the numbers that look-alike tiles brought on. */
  private areNumbersRefused = false;
  private hasLookAlikes = false;
  private readonly setPicture: (picture: string | null) => Promise<void>;

  constructor(
    private readonly element: JQuery,
    private readonly grid: Grid,
    signal: AbortSignal,
  ) {
    this.setPicture = pictureShower(element, signal);
    numbersSetting.watch(() => this.showNumbers(), signal);
    this.showNumbers();
  }

  get hasNumbers(): boolean {
    return (this.hasLookAlikes && !this.areNumbersRefused) || numbersSetting.get();
  }

  refuseNumbers(areRefused: boolean): void {
    this.areNumbersRefused = areRefused;
    this.showNumbers();
  }

  async showPicture(picture: string | null): Promise<void> {
    const { grid } = this;
    await this.setPicture(picture);
    const isKnownDistinct = !picture?.startsWith(PHOTO) && grid.size <= DISTINCT_UP_TO;
    const address = isKnownDistinct ? undefined : shownAddress(grid.whole);
    const isAlike = address !== undefined && (await looksAlike(address, grid.size));
    if (address && address !== shownAddress(grid.whole)) return;
    this.hasLookAlikes = isAlike;
    this.showNumbers();
  }

  private showNumbers(): void {
    this.element.toggleClass('numbered', this.hasNumbers);
    this.numbersChanged.emit();
  }
}
