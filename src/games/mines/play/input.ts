import { barButton, button } from '../../../ui/controls/buttons.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import type { Pieces } from '../../../ui/gestures/pieces.ts';
import { t } from '../locales/index.ts';
import { neighbours } from '../rules/geometry.ts';
import { FLAG, OPEN, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { holdSetting, mouseHoldSetting } from '../settings.ts';
import { PENCIL, PENNANT } from '../view/icons.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { bindKeys } from './keys.ts';
import { Modes } from './modes.ts';
import type { Intent } from './moves.ts';
import { type Clicks, watchCells } from './pointers.ts';
import { bindLights } from './riddles/lighting.ts';
import { Pencil } from './riddles/pencil.ts';
import { restoreView } from './saved-view.ts';

/** A drill has these too. */
export type InputContext = Pick<PlayContext<Setup, State>, 'runner' | 'saver' | 'signal' | 'isLesson'>;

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
  const modes = new Modes(context, tray, view);
  const isRiddle = runner.state.setup.rule !== undefined;
  const light = isRiddle ? bindLights(context, grid) : () => true;
  const pencil = isRiddle && !context.isLesson ? new Pencil(context, renderer, view) : undefined;

  const isLive = (): boolean => ['ready', 'busy', 'playing'].includes(runner.phase);
  const isOpen = (cell: number): boolean => runner.state.cells[cell] === OPEN;
  const act = (intent: Intent, cell: number): void => {
    if (!isLive()) return;
    grid.moveCursor(cell, true);
    play(intent, cell);
  };
  const mark = (cell: number): void => act('mark', cell);

  /** The cell of a hint is dug in any mode, and from under a flag. */
  function tap(cell: number): void {
    const isHinted = cell === grid.hinted;
    if (isHinted && runner.state.cells[cell] === FLAG) mark(cell);
    if (!light(cell)) return;
    if (modes.isOn('isPencilling') && !isHinted) pencil?.mark(cell);
    else act(modes.isOn('isFlagging') && !isOpen(cell) && !isHinted ? 'mark' : 'dig', cell);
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
    onHold: (cell) => act(modes.isOn('isFlagging') ? 'dig' : 'mark', cell),
  };

  const clicks: Clicks = {
    holdTime: (cell) => (mouseHoldSetting.get() === 'off' ? undefined : cells.holdTime(cell)),
    takesRightAtOnce: (cell) => !isOpen(cell),
    onRightClick: mark,
    onChord: (cell) => act('chord', cell),
    // Whoever has a right button needs no hold, which would only turn a slow click into a flag.
    onRightButton: () => void (mouseHoldSetting.get() === 'untilRightClick' && mouseHoldSetting.set('off')),
  };
  watchCells(renderer, cells, clicks, signal);

  bindKeys(context, renderer, { isLive, tap, mark });
  if (pencil) {
    const key = modes.addSwitch('isPencilling', (toggle) => button(t.riddle.pencil, toggle, PENCIL));
    tray.keys.append(key.attr('data-item', 'pencil'), pencil.rubber);
  }
  const flagKey = (toggle: () => void): JQuery => barButton(t.flagMode, toggle, PENNANT).attr('data-action', 'flag');
  return hasFlagSwitch ? [modes.addSwitch('isFlagging', flagKey)] : [];
}
