import type { PlayContext } from '../../../ui/game/play.ts';
import { watchMouse } from '../../../ui/gestures/mouse.ts';
import type { Pieces } from '../../../ui/gestures/pieces.ts';
import { watchPresses } from '../../../ui/gestures/press.ts';
import { neighbours } from '../rules/geometry.ts';
import { FLAG, OPEN, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { holdSetting, mouseHoldSetting } from '../settings.ts';
import { Loupe } from '../view/board/loupe.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { flagSwitch } from './flag-switch.ts';
import { bindKeys } from './keys.ts';
import type { Intent } from './moves.ts';
import { restoreView } from './saved-view.ts';

/** A drill has these too. */
export type InputContext = Pick<PlayContext<Setup, State>, 'runner' | 'saver' | 'signal'>;

/** Turns a finger, a mouse and keys into what the player asks of a cell. Returns the keys for the bar. */
export function bindInput(
  context: InputContext,
  renderer: MinesRenderer,
  play: (intent: Intent, cell: number) => void,
  hasFlagSwitch = true,
): JQuery[] {
  const { runner, saver, signal } = context;
  const { grid, tray } = renderer;
  const view = restoreView(saver, tray);
  const loupe = new Loupe(grid, tray.root);

  const isLive = (): boolean => ['ready', 'busy', 'playing'].includes(runner.phase);
  const isOpen = (cell: number): boolean => runner.state.cells[cell] === OPEN;
  const act = (intent: Intent, cell: number): void => {
    if (!isLive()) return;
    grid.moveCursor(cell, true);
    play(intent, cell);
  };
  const mark = (cell: number): void => act('mark', cell);

  /** The cell of a hint is dug in Flag mode too, and from under a flag. */
  function tap(cell: number): void {
    const isHinted = cell === grid.hinted;
    if (isHinted && runner.state.cells[cell] === FLAG) mark(cell);
    act(view.isFlagging && !isOpen(cell) && !isHinted ? 'mark' : 'dig', cell);
  }

  function sink(cell: number | undefined, isChord = false): void {
    if (cell === undefined) return void grid.sink([]);
    const { board, cells } = runner.state;
    const isDiggable = (other: number): boolean => !isOpen(other) && cells[other] !== FLAG;
    // Now, so that the move itself need not wait for the focus.
    grid.moveCursor(cell, true);
    grid.sink(isChord || isOpen(cell) ? [cell, ...neighbours(board, cell)].filter(isDiggable) : [cell]);
  }

  const cells: Pieces = {
    pieceAt: (spot) => (isLive() ? grid.cellUnder(spot) : undefined),
    holdTime: (cell) => (isOpen(cell) ? undefined : holdSetting.get()),
    sink,
    onTap: tap,
    onHold: (cell) => act(view.isFlagging ? 'dig' : 'mark', cell),
  };

  // On the grid, so that it sees a touch before the camera stops gliding for it.
  const callOffPresses = watchPresses(grid.element, signal, {
    ...cells,
    pieceAt: (spot) => (tray.camera.isGliding ? undefined : cells.pieceAt(spot)),
    sliding: () => (!tray.camera.isWhole ? 'pans' : tray.hasSmallCells ? 'aims' : 'stays'),
    zooms: () => tray.camera.zooms,
    showAim: (cell, finger) =>
      cell !== undefined && finger && tray.hasSmallCells && isLive() ? loupe.show(cell, finger) : loupe.hide(),
    onTap: (cell) => (tray.isTooSmallToTap ? tray.zoomIn(cell) : tap(cell)),
  });
  tray.camera.pinched.listen(callOffPresses);

  const callOffClick = watchMouse(grid.element, signal, {
    ...cells,
    holdTime: (cell) => (mouseHoldSetting.get() === 'off' ? undefined : cells.holdTime(cell)),
    takesRightAtOnce: (cell) => !isOpen(cell),
    onRightClick: mark,
    onChord: (cell) => act('chord', cell),
    // Whoever has a right button needs no hold, which would only turn a slow click into a flag.
    onRightButton: () => void (mouseHoldSetting.get() === 'untilRightClick' && mouseHoldSetting.set('off')),
  });
  tray.camera.dragged.listen(callOffClick);

  bindKeys(context, renderer, { isLive, tap, mark });
  // A save may have the switch on, with no way left to turn it off.
  view.isFlagging &&= hasFlagSwitch;
  return hasFlagSwitch ? [flagSwitch(context, tray, view)] : [];
}
