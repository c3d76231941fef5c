import { listen } from '../../../../ui/dom/lifetimes.ts';
import type { Pieces } from '../../../../ui/gestures/pieces.ts';
import { letterOf, listenToKeys } from '../../../../ui/input/keys.ts';
import type { Brush, Palette } from '../../../../ui/painting/palette.ts';
import { watchStrokes } from '../../../../ui/painting/strokes.ts';
import { allCells } from '../../rules/geometry.ts';
import { holdSetting } from '../../settings.ts';
import type { Easel } from '../../view/easel.ts';
import { steer } from '../keys.ts';
import { watchCells } from '../pointers.ts';

/** Whoever owns a painting. */
export interface Painter {
  palette: Palette;
  /** Whether a stroke paints. */
  isPainting(): boolean;
  /** One step of the undo. */
  paint(cells: Iterable<number>, brush: Brush): void;
  /** Shows a stroke that is under way. */
  preview(cells: Iterable<number>, brush: Brush): void;
  tap(cell: number, brush: Brush): void;
  /** A long press or a right click. */
  hold(cell: number): void;
}

function bindPointers({ grid, tray }: Easel, painter: Painter, tap: (cell: number) => void, signal: AbortSignal): void {
  const cells: Pieces = {
    pieceAt: (spot) => grid.cellUnder(spot),
    // A finger that rests before its stroke means nothing by it.
    holdTime: () => (painter.isPainting() ? undefined : holdSetting.get()),
    sink: (cell) => grid.sink(cell === undefined ? [] : [cell]),
    onTap: tap,
    onHold: (cell) => painter.hold(cell),
  };
  const clicks = {
    holdTime: () => undefined,
    takesRightAtOnce: () => true,
    onRightClick: cells.onHold,
    onChord() {},
    onRightButton() {},
  };
  const callOffPress = watchCells({ grid, tray }, cells, clicks, signal);
  watchStrokes(grid, signal, {
    isPainting: () => painter.isPainting() && !tray.isTooSmallToTap,
    onMove(stroke) {
      callOffPress();
      painter.preview(stroke, painter.palette.chosen);
    },
    onEnd: (stroke) => painter.paint(stroke, painter.palette.chosen),
  });
}

/** A brush's key paints the cell and goes on to the next, so that a board can be typed row by row. */
function bindTyping(easel: Easel, painter: Painter, tap: (cell: number) => void, signal: AbortSignal): void {
  const { grid, tray } = easel;
  const order = (cell: number): number => grid.placeOf(cell).row * grid.columns + grid.placeOf(cell).column;

  function type(brush: Brush): void {
    const { cursor } = grid;
    painter.palette.choose(brush);
    painter.paint([cursor], brush);
    const later = allCells(grid.field).filter((cell) => order(cell) > order(cursor));
    grid.moveCursor(later.sort((a, b) => order(a) - order(b))[0] ?? cursor, true);
    tray.reveal(grid.cursor);
  }

  listenToKeys(signal, (event) => {
    const key = letterOf(event) ?? event.key;
    const brush = painter.palette.brushes.find(({ keys }) => keys.includes(key));
    if (brush) type(brush);
    else if (key === ' ' || key === 'Enter') tap(grid.cursor);
    else if (!steer(easel, event.key)) return;
    event.preventDefault();
  });
  listen<KeyboardEvent>(grid.element, 'keyup', signal, ({ key }) => key === 'Tab' && tray.reveal(grid.cursor));
}

/** Turns a finger, a mouse and keys into painting. */
export function bindPainting(easel: Easel, painter: Painter, signal: AbortSignal): void {
  const tap = (cell: number): void => {
    easel.grid.moveCursor(cell, true);
    painter.tap(cell, painter.palette.chosen);
  };
  bindPointers(easel, painter, tap, signal);
  bindTyping(easel, painter, tap, signal);
}
