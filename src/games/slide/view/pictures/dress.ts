import { Emitter } from '../../../../core/signal.ts';
import { type Framing, PHOTO } from '../../../../platform/storage/photos.ts';
import type { Shape } from '../../rules/geometry.ts';
import { numbersSetting } from '../../settings.ts';
import type { Grid } from '../grid.ts';
import { drawCrop, loadImage, newCanvas } from './canvas.ts';
import { type Crop, partFor } from './crop.ts';
import { cutFaces } from './faces.ts';
import { hasLookAlikes, PATCHES } from './likeness.ts';
import { builtInFraming, pictureShower, shownAddress } from './picture.ts';
import { canReadCanvas, pixelsWithoutCanvas } from './pixels.ts';

/** The built-in pictures are drawn so that no tiles are alike on sides up to this, which spares the launch a decoding. */
const DISTINCT_UP_TO = 6;

/** A picture that cannot be shown or read has tiles that are all alike. */
async function looksAlike(address: string, part: Crop, shape: Shape): Promise<boolean> {
  const image = await loadImage(address);
  if (!image) return true;
  const { naturalWidth: across, naturalHeight: down } = image;
  const crop = { x: part.x * across, y: part.y * down, width: part.width * across, height: part.height * down };
  const size = { width: shape.width * PATCHES, height: shape.height * PATCHES };
  if (!(await canReadCanvas())) {
    const pixels = await pixelsWithoutCanvas(image, crop, size);
    return !pixels || hasLookAlikes(pixels, shape);
  }
  const context = newCanvas(size.width, size.height);
  drawCrop(context, image, crop);
  return hasLookAlikes(context.getImageData(0, 0, size.width, size.height).data, shape);
}

/** The picture and the numbers on the tiles. */
export class Dress {
  readonly numbersChanged = new Emitter();
  /** Whether the player turned off the numbers that came on by themselves. */
  private areNumbersRefused = false;
  private hasLookAlikes = false;
  private framing = builtInFraming();
  private readonly setPicture: (picture: string | null) => Promise<void>;

  constructor(
    private readonly element: JQuery,
    private readonly grid: Grid,
    signal: AbortSignal,
    /** The setup's. */
    private readonly numbers?: boolean,
  ) {
    this.setPicture = pictureShower(element, signal, (framing) => this.cut(framing));
    numbersSetting.watch(() => this.showNumbers(), signal);
    this.showNumbers();
  }

  get hasNumbers(): boolean {
    const comeOn = this.hasLookAlikes || this.numbers === true;
    return (comeOn && !this.areNumbersRefused) || (this.numbers !== false && numbersSetting.get());
  }

  refuseNumbers(areRefused: boolean): void {
    this.areNumbersRefused = areRefused;
    this.showNumbers();
  }

  async showPicture(picture: string | null): Promise<void> {
    const { grid } = this;
    await this.setPicture(picture);
    const isKnownDistinct =
      !picture?.startsWith(PHOTO) && Math.max(grid.shape.width, grid.shape.height) <= DISTINCT_UP_TO;
    const address = isKnownDistinct ? undefined : shownAddress(grid.whole);
    const isAlike = address !== undefined && (await looksAlike(address, partFor(this.framing, grid.shape), grid.shape));
    if (address && address !== shownAddress(grid.whole)) return;
    this.hasLookAlikes = isAlike;
    this.showNumbers();
  }

  /** Cuts the picture for the board, and for the faces beside it. */
  cut(framing: Framing = this.framing): void {
    this.framing = framing;
    this.grid.cut(partFor(framing, this.grid.shape));
    cutFaces(this.element, framing);
  }

  private showNumbers(): void {
    this.element.toggleClass('numbered', this.hasNumbers);
    this.numbersChanged.emit();
  }
}
