import { clamp } from '../../../../../core/clamp.ts';
import { formatPercent } from '../../../../../platform/format.ts';
import { sentences } from '../../../../../platform/lists.ts';
import { button } from '../../../../../ui/controls/buttons.ts';
import { el, svg } from '../../../../../ui/dom/elements.ts';
import { listen } from '../../../../../ui/dom/lifetimes.ts';
import { hasKeys } from '../../../../../ui/input/keys.ts';
import { openSheet } from '../../../../../ui/sheets/sheet.ts';
import { announce, clearMessages, showAlert } from '../../../../../ui/sheets/toast.ts';
import type { Box, Placement } from '../../../formats/screenshot/reading.ts';
import { readField } from '../../../formats/size.ts';
import type { Field } from '../../../rules/geometry.ts';
import { t } from '../../../view/analysis/locales/index.ts';
import { Tiling } from '../../../view/board/tiling.ts';
import { describeLinkProblem } from '../../links.ts';
import { sizeForm } from '../../size-form.ts';

const CORNERS = {
  topLeft: ['left', 'top'],
  topRight: ['right', 'top'],
  bottomLeft: ['left', 'bottom'],
  bottomRight: ['right', 'bottom'],
} as const;
type Corner = keyof typeof CORNERS;

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** As shares of the picture's side: an arrow key's step, the same with Shift, and the least that a grid can be. */
const FINE_STEP = 0.002;
const LONG_STEP = 0.03;
const LEAST_SIDE = 0.04;

/** Where no grid was found: a square in the middle. */
function firstPlacement({ width, height }: HTMLCanvasElement): Placement {
  const half = 0.4 * Math.min(width, height);
  const box = { left: width / 2 - half, right: width / 2 + half, top: height / 2 - half, bottom: height / 2 + half };
  return { box, width: 9, height: 9 };
}

/** The picture, with a grid on it whose corners move `box`. */
function gridOnPicture(
  picture: HTMLCanvasElement,
  box: Box,
  signal: AbortSignal,
): { stage: JQuery; showField(field: Field): void } {
  const { width, height } = picture;
  const lines = svg('path');
  const drawing = svg('svg', { preserveAspectRatio: 'none', 'aria-hidden': 'true' }, lines);
  const frame = el('.analysis-corners', drawing);
  const stage = el('.analysis-stage', picture, frame).css('--shape', String(width / height));

  function show(): void {
    const insets = [box.top / height, 1 - box.right / width, 1 - box.bottom / height, box.left / width];
    frame.css('inset', insets.map((share) => `${100 * share}%`).join(' '));
  }

  function moveTo(corner: Corner, x: number, y: number): void {
    const [side, end] = CORNERS[corner];
    const [leastWidth, leastHeight] = [LEAST_SIDE * width, LEAST_SIDE * height];
    box[side] = side === 'left' ? clamp(x, 0, box.right - leastWidth) : clamp(x, box.left + leastWidth, width);
    box[end] = end === 'top' ? clamp(y, 0, box.bottom - leastHeight) : clamp(y, box.top + leastHeight, height);
    show();
  }

  for (const corner of Object.keys(CORNERS) as Corner[]) {
    const [side, end] = CORNERS[corner];
    const handle = el('button', { type: 'button', 'data-corner': corner, 'aria-label': t.corners.names[corner] });
    let grip: { down: PointerEvent; x: number; y: number } | undefined;
    listen<PointerEvent>(handle.appendTo(frame), 'pointerdown', signal, (down) => {
      grip = { down, x: box[side], y: box[end] };
    });
    listen<PointerEvent>(document, 'pointermove pointerup pointercancel', signal, (event) => {
      if (grip?.down.pointerId !== event.pointerId) return;
      const { down, x, y } = grip;
      const scale = width / picture.getBoundingClientRect().width;
      if (event.type !== 'pointermove') grip = undefined;
      else moveTo(corner, x + scale * (event.clientX - down.clientX), y + scale * (event.clientY - down.clientY));
    });
    listen<KeyboardEvent>(handle, 'keydown', signal, (event) => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      const [across, down] = ARROWS[event.key].map((way) => way * (event.shiftKey ? LONG_STEP : FINE_STEP));
      event.preventDefault();
      moveTo(corner, box[side] + across * width, box[end] + down * height);
      announce(t.corners.at({ across: formatPercent(box[side] / width), down: formatPercent(box[end] / height) }));
    });
  }

  show();
  return {
    stage,
    showField(field) {
      const tiling = new Tiling(field);
      drawing.attr('viewBox', `0 0 ${tiling.extent.width} ${tiling.extent.height}`);
      lines.attr('d', tiling.outlineOf());
    },
  };
}

interface CornersOptions {
  picture: HTMLCanvasElement;
  /** Where a grid was found, if one was. */
  found?: Placement;
  /** Opens the picture as a photo for the puzzle. */
  useElsewhere?(): void;
  onPlace(placement: Placement): void;
}

/** Lets the player say where the minefield is and how many cells it has, or that there is none. */
export function askForCorners({ picture, found, useElsewhere, onPlace }: CornersOptions, signal: AbortSignal): void {
  const first = found ?? firstPlacement(picture);
  const box = { ...first.box };
  openSheet({ title: found ? t.corners.title : t.corners.notFound, signal }, (sheet) => {
    const { stage, showField } = gridOnPicture(picture, box, sheet.signal);
    const form = sizeForm(
      { width: first.width, height: first.height },
      first.grid,
      t.corners.read,
      (typed, grid) => {
        const field = readField(typed, grid);
        if (!field.ok) return showAlert(describeLinkProblem(field.problem));
        clearMessages();
        sheet.close();
        onPlace({ ...field.value, box });
      },
      (typed, grid) => {
        const field = readField(typed, grid);
        if (field.ok) showField(field.value);
      },
    );
    showField(first);
    form.find('.primary').attr('data-action', 'confirm');
    sheet.element.addClass('analysis-placing');
    const asPhoto = useElsewhere && button(t.corners.asPhoto, useElsewhere).attr('data-item', 'as-photo');
    const placing = [el('p', sentences(t.corners.help, hasKeys() && t.corners.byKeys)), stage, form];
    // Where nothing was found, it is most likely a photo.
    return found ? [...placing, asPhoto] : [asPhoto, ...placing];
  });
}
