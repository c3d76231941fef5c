import { watchSize } from '../../../ui/dom/lifetimes.ts';
import type { Shape } from '../rules/geometry.ts';

// These follow the stylesheet: the pixels that the side panel takes from the board, and when the room counts as wide.
const HEIGHT_BELOW = { upright: 84, other: 92 };
const WIDTH_BESIDE = 90;
const WIDE_ROOM = 11 / 10;
/** The panel leaves its usual place only for tiles that are so much larger. */
const LEAST_GAIN = 1.1;
const LARGEST_BOARD = 720;

/**
 * The stylesheet places the panel by the room's shape. A long board may be better off with it on the other side. And where
 * a hint has taken room, the panel gives way before the board does: it shares the hint's room, and shows when that has gone.
 */
export function placeSidePanel(drawing: JQuery, parts: JQuery, { width, height }: Shape, signal: AbortSignal): void {
  const isUpright = height > width;
  const heightBelow = HEIGHT_BELOW[isUpright ? 'upright' : 'other'];
  parts.toggleClass('upright', isUpright);
  let isOutside = false;
  watchSize(drawing, signal, (across, down) => {
    const isWide = across / down >= WIDE_ROOM;
    const alone = Math.min(across / width, down / height, LARGEST_BOARD / Math.max(width, height));
    const below = Math.min(alone, (down - heightBelow) / height);
    const beside = Math.min(alone, (across - WIDTH_BESIDE) / width);
    const goesBeside = width !== height && !isWide && beside > LEAST_GAIN * below;
    const goesBelow = width !== height && isWide && below > LEAST_GAIN * beside;
    const withPanel = goesBeside || (isWide && !goesBelow) ? beside : below;

    const area = drawing.parent()[0];
    const [isLower, isNarrower] = [area.clientHeight - down > 1, area.clientWidth - across > 1];
    const isForHint = isOutside || drawing.siblings('.hint').length > 0;
    isOutside = isForHint && (isLower || isNarrower) && withPanel < alone;
    parts.toggleClass('panel-beside', goesBeside && !isOutside).toggleClass('panel-below', goesBelow && !isOutside);
    parts.attr('data-panel-outside', isOutside ? (isLower ? 'below' : 'beside') : null);
  });
}
