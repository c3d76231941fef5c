import { clamp } from '../../../../core/clamp.ts';
import { listen } from '../../../../ui/dom/lifetimes.ts';
import { listenToKeys } from '../../../../ui/input/keys.ts';
import type { Palette } from '../../../../ui/painting/palette.ts';
import { watchStrokes } from '../../../../ui/painting/strokes.ts';
import type { Draft } from '../../rules/draft.ts';
import { ACROSS, DOWNWARD } from '../../rules/geometry.ts';
import type { Easel } from '../../view/make/easel.ts';
import { ARROW_KEYS } from '../input.ts';

export interface Painter {
  palette: Palette;
  /** One step of the undo. With no cells, a stroke was called off. */
  paint(cells: number[]): void;
  preview(cells: number[]): void;
}

/** Turns a finger, a mouse and keys into painting. */
export function bindPainting(easel: Easel, { width, height }: Draft, painter: Painter, signal: AbortSignal): void {
  let isStroke = false;
  listen(easel.element, 'pointerdown', signal, () => {
    isStroke = false;
  });
  watchStrokes(easel, signal, {
    isPainting: () => true,
    onMove(cells) {
      isStroke = true;
      painter.preview([...cells]);
    },
    onEnd: (cells) => painter.paint([...cells]),
  });
  // A click, as a screen reader makes one too.
  listen<MouseEvent>(easel.element, 'click', signal, (click) => {
    const cell = easel.cellUnder(click);
    if (isStroke || cell === undefined) return;
    easel.moveCursor(cell);
    painter.paint([cell]);
  });

  listenToKeys(signal, (event) => {
    const { key, repeat } = event;
    const { cursor } = easel;
    const heading = ARROW_KEYS.indexOf(key);
    const brush = painter.palette.brushes.find(({ keys }) => keys.includes(key));
    if (heading >= 0) {
      const x = clamp((cursor % width) + ACROSS[heading], 0, width - 1);
      easel.moveCursor(clamp(Math.floor(cursor / width) + DOWNWARD[heading], 0, height - 1) * width + x);
    } else if (brush || key === ' ' || key === 'Enter') {
      if (brush) painter.palette.choose(brush);
      if (!repeat) painter.paint([cursor]);
    } else return;
    event.preventDefault();
  });
}
