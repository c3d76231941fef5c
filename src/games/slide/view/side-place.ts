import { watchSize } from '../../../ui/dom/lifetimes.ts';
import type { Shape } from '../rules/geometry.ts';

// These follow the stylesheet: the pixels that the side panel takes from the board, and when the room counts as wide.
const HEIGHT_BELOW = 92;
const WIDTH_BESIDE = 90;
const WIDE_ROOM = 11 / 10;
/** The panel leaves its usual place only for tiles that are so much larger. */
const LEAST_GAIN = 1.1;
const LARGEST_BOARD = 720;

/** The stylesheet places the panel by the room's shape. A long board may be better off with it on the other side. */
export function placeSidePanel(drawing: JQuery, parts: JQuery, { width, height }: Shape, signal: AbortSignal): void {
  if (width === height) return;
  parts.toggleClass('upright', height > width);
  watchSize(drawing, signal, (across, down) => {
    const isWide = across / down >= WIDE_ROOM;
    const largest = LARGEST_BOARD / Math.max(width, height);
    const below = Math.min(across / width, (down - HEIGHT_BELOW) / height, largest);
    const beside = Math.min((across - WIDTH_BESIDE) / width, down / height, largest);
    parts.toggleClass('panel-beside', !isWide && beside > LEAST_GAIN * below);
    parts.toggleClass('panel-below', isWide && below > LEAST_GAIN * beside);
  });
}
