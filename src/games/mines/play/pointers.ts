import type { Pieces } from '../../../ui/gestures/pieces.ts';
import { watchPresses } from '../../../ui/gestures/press.ts';
import type { Grid } from '../view/board/grid.ts';
import { Loupe } from '../view/board/loupe.ts';
import type { Tray } from '../view/board/tray.ts';
import { watchMouse } from './mouse.ts';

/** What the mouse does that a finger does not. */
export type Clicks = Omit<Parameters<typeof watchMouse>[2], Exclude<keyof Pieces, 'holdTime'>>;

/** Fingers and the mouse on a board that pans and zooms. Returns the way to call off a press that is under way. */
export function watchCells(
  { grid, tray }: { grid: Grid; tray: Tray },
  cells: Pieces,
  clicks: Clicks,
  signal: AbortSignal,
): () => void {
  const { camera } = tray;
  const loupe = new Loupe(grid, tray.root);
  // On the grid, so that it sees a touch before the camera stops gliding for it.
  const callOffPresses = watchPresses(grid.element, signal, {
    ...cells,
    pieceAt: (spot) => (camera.isGliding ? undefined : cells.pieceAt(spot)),
    sliding: () => (!camera.isWhole ? 'pans' : tray.hasSmallCells ? 'aims' : 'stays'),
    zooms: () => camera.zooms,
    showAim: (cell, finger) =>
      cell !== undefined && finger && tray.hasSmallCells && cells.pieceAt(finger) !== undefined
        ? loupe.show(cell, finger)
        : loupe.hide(),
    onTap: (cell) => (tray.isTooSmallToTap ? tray.zoomIn(cell) : cells.onTap(cell)),
  });
  const callOffClick = watchMouse(grid.element, signal, { ...cells, ...clicks });
  camera.pinched.listen(callOffPresses);
  camera.dragged.listen(callOffClick);
  return () => {
    callOffPresses();
    callOffClick();
  };
}
