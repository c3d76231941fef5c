import $ from 'jquery';
import { clamp } from '../../../core/clamp.ts';
import type { Move } from '../../../core/rules.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { watchPresses } from '../../../ui/gestures/press.ts';
import { letterOf, listenToKeys } from '../../../ui/input/keys.ts';
import { CHORD, DIG, MARK, moveOf, OPEN, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { holdSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { PENNANT } from '../view/icons.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { restoreView } from './saved-view.ts';

const FAR = 100;
/** Columns and rows as they are seen. */
const STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-FAR, 0]],
  ['End', [FAR, 0]],
  ['PageUp', [0, -10]],
  ['PageDown', [0, 10]],
]);
const ZOOMS = new Map([
  ['+', 1.4],
  ['=', 1.4],
  ['-', 1 / 1.4],
]);

/** Turns presses and keys into moves. Returns the dig/flag switch. */
export function bindInput(
  { runner, saver, signal }: PlayContext<Setup, State>,
  { grid, tray }: MinesRenderer,
  play: (move: Move) => void,
): JQuery {
  const view = restoreView(saver, tray);
  const flagSwitch = barButton(
    t.flagMode,
    () => {
      view.isFlagging = !view.isFlagging;
      flagSwitch.attr('aria-pressed', String(view.isFlagging));
      saver.save();
    },
    PENNANT,
  ).attr({ 'data-action': 'flag', 'aria-pressed': String(view.isFlagging) });

  const isLive = (): boolean => ['ready', 'busy', 'playing'].includes(runner.phase);
  const isOpen = (cell: number): boolean => runner.state.cells[cell] === OPEN;
  const act = (cell: number, isMarking: boolean): void => {
    if (!isLive()) return;
    grid.moveCursor(cell, true);
    play(moveOf(isMarking ? MARK : isOpen(cell) ? CHORD : view.isFlagging ? MARK : DIG, cell));
  };

  // On the grid, so that it sees a touch before the camera stops gliding for it.
  watchPresses(grid.element, signal, {
    pieceAt: (target) => (isLive() && !tray.camera.isGliding ? $(target).closest('[data-cell]')[0] : undefined),
    canHold: (piece) => !isOpen(grid.cellOf(piece)),
    holdTime: holdSetting.get,
    onDown: (piece) => grid.moveCursor(grid.cellOf(piece), true),
    onTap: (piece) => (tray.isTooSmallToTap ? tray.zoomIn(grid.cellOf(piece)) : act(grid.cellOf(piece), false)),
    onHold: (piece) => act(grid.cellOf(piece), true),
  });

  function step([across, down]: number[]): void {
    const { column, row } = grid.placeOf(grid.cursor);
    grid.moveCursor(
      grid.cellAt({ column: clamp(column + across, 0, grid.columns - 1), row: clamp(row + down, 0, grid.rows - 1) }),
      true,
    );
  }

  listenToKeys(signal, (event) => {
    const { key, repeat, target } = event;
    const [steps, zoom] = [STEPS.get(key), ZOOMS.get(key)];
    const isMarking = letterOf(event) === 'f';
    const isAction = (isMarking || key === ' ' || key === 'Enter') && isLive();
    if (runner.phase === 'paused' || $(target as Element).closest('.sheet').length > 0) return;
    if (key === '0') tray.camera.showWhole();
    else if (zoom !== undefined) tray.camera.zoomTo(tray.camera.scale * zoom);
    else if (steps) step(steps);
    else if (!isAction) return;
    else if (!repeat) act(grid.cursor, isMarking);
    if (steps || isAction) tray.reveal(grid.cursor);
    event.preventDefault();
  });

  listen<KeyboardEvent>(grid.element, 'keyup', signal, ({ key }) => key === 'Tab' && tray.reveal(grid.cursor));
  return flagSwitch;
}
