import '../../view/pictures/cropper.css';
import { clamp } from '../../../../core/clamp.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { listen } from '../../../../ui/dom/lifetimes.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { t } from '../../locales/index.ts';
import type { Shape } from '../../rules/geometry.ts';
import { arrowOf, WAY_STEPS } from '../../view/grid.ts';
import { newCanvas } from '../../view/pictures/canvas.ts';
import type { Crop } from '../../view/pictures/crop.ts';
import { withShape } from '../../view/pictures/faces.ts';

export const cropHelp = (): string => (hasMouse() ? t.photo.cropHelpWithKeys : t.photo.cropHelp);

const MOST_ZOOM = 5;
const KEY_ZOOM = 1.1;
/** An arrow key moves the crop by this share of its width. */
const KEY_STEP = 0.1;
/** The photo on screen is a copy as large as these sides allow, so that a small SVG is sharp too. */
const PREVIEW_SHORT = 1200;
const PREVIEW_LONG = 4096;

interface CropperOptions {
  first?: Crop;
  /** The frame's name for a screen reader. */
  help?: string;
  /** After each drag, key or turn of the wheel. */
  onMoved?(crop: Crop): void;
}

/** The crop has the board's shape. It keeps its place on screen while the photo moves under it, so even a panorama is seen large. */
export function cropper(
  image: HTMLImageElement,
  shape: Shape,
  signal: AbortSignal,
  { first, help = cropHelp(), onMoved }: CropperOptions = {},
): { crop: Crop; parts: JQuery[] } {
  const { naturalWidth: width, naturalHeight: height } = image;
  const slope = shape.height / shape.width;
  const widest = Math.min(width, height / slope);
  const crop = first
    ? { ...first }
    : { x: (width - widest) / 2, y: (height - widest * slope) / 2, width: widest, height: widest * slope };

  const scale = Math.min(PREVIEW_SHORT / Math.min(width, height), PREVIEW_LONG / Math.max(width, height));
  const preview = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  preview.drawImage(image, 0, 0, preview.canvas.width, preview.canvas.height);
  const opening = withShape(el('div', preview.canvas), shape);
  const frame = el('.slide-crop', { tabindex: 0, role: 'application', 'aria-label': help }, opening);
  const slider = el('input', { type: 'range', min: 1, max: MOST_ZOOM, step: 0.05 });

  /** Moves the crop by shares of its width, and zooms about its middle. */
  function change(right: number, down: number, zoom = 1): void {
    const cropWidth = clamp(crop.width / zoom, widest / MOST_ZOOM, widest);
    const inset = (crop.width - cropWidth) / 2;
    crop.width = cropWidth;
    crop.height = cropWidth * slope;
    crop.x = clamp(crop.x + inset + right * cropWidth, 0, width - crop.width);
    crop.y = clamp(crop.y + inset * slope + down * cropWidth, 0, height - crop.height);
    const across = (pixels: number): string => `${(100 * pixels) / crop.width}%`;
    const along = (pixels: number): string => across(pixels / slope);
    opening.children().css({ left: across(-crop.x), top: along(-crop.y), width: across(width), height: along(height) });
    slider.val(widest / cropWidth);
  }

  function step(right: number, down: number, zoom?: number): void {
    change(right, down, zoom);
    onMoved?.(crop);
  }

  const fingers = new Map<number, PointerEvent>();
  listen<PointerEvent>(frame, 'pointerdown', signal, (event) => fingers.set(event.pointerId, event));
  listen<PointerEvent>(document, 'pointerup pointercancel', signal, ({ pointerId }) => {
    if (fingers.delete(pointerId)) onMoved?.(crop);
  });
  listen<PointerEvent>(document, 'pointermove', signal, (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const other = [...fingers.values()].find((finger) => finger !== before);
    const spread = ({ clientX, clientY }: PointerEvent): number =>
      other ? 1 + Math.hypot(clientX - other.clientX, clientY - other.clientY) : 1;
    const reach = opening[0].offsetWidth * fingers.size;
    fingers.set(event.pointerId, event);
    const zoom = spread(event) / spread(before);
    change((before.clientX - event.clientX) / reach, (before.clientY - event.clientY) / reach, zoom);
  });
  listen<WheelEvent>(frame, 'wheel', signal, (event) => {
    event.preventDefault();
    step(0, 0, KEY_ZOOM ** -Math.sign(event.deltaY));
  });
  listen<KeyboardEvent>(frame, 'keydown', signal, (event) => {
    const way = WAY_STEPS[arrowOf(event) ?? ''];
    if (way) {
      event.preventDefault();
      step(way[0] * KEY_STEP, way[1] * KEY_STEP);
    } else if ('+=-'.includes(event.key)) step(0, 0, event.key === '-' ? 1 / KEY_ZOOM : KEY_ZOOM);
  });
  slider.on('input', () => step(0, 0, (Number(slider.val()) * crop.width) / widest));

  change(0, 0);
  return { crop, parts: [frame, el('label.slide-zoom', t.photo.zoom, slider)] };
}
