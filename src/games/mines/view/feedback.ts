import type { Change } from '../../../core/change.ts';
import { playSound } from '../../../platform/audio.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import { SILENT } from '../rules/clues.ts';
import { actionOf, cellOf, MARK, OPEN, type State, UNSURE } from '../rules/rules.ts';

function marked(cell: number, { previous, state: { cells, setup, flags } }: Change<State>): void {
  // The move that only starts a riddle's clock.
  if (cells === previous.cells) return;
  const isFlag = flags > previous.flags;
  if (isFlag) announce(t.said.flagged({ count: setup.mineCount - flags }));
  else announce(cells[cell] === UNSURE ? t.cell.unsure : t.cell.covered);
  playSound({ pitch: isFlag ? 620 : 480, to: isFlag ? 880 : 400, length: 0.08 });
  vibrate(15);
}

function exploded(): void {
  playSound({ pitch: 900, to: 60, length: 0.6, wave: 'noise', volume: 0.3 }, { pitch: 110, to: 40, length: 0.4 });
  vibrate([60, 30, 90]);
}

function refused(): void {
  playSound({ pitch: 220, to: 150, length: 0.22, wave: 'triangle' });
  vibrate([30, 40, 30]);
}

function dug(cell: number, { previous, state }: Change<State>): void {
  const opened = state.opened - previous.opened;
  const shows = state.numbers[cell];
  const isOne = opened === 1 && previous.cells[cell] !== OPEN;
  announce(isOne ? t.said.dug({ shows: shows === SILENT ? t.cell.silent : shows }) : t.said.opened({ count: opened }));
  if (opened > 1) playSound({ pitch: 330, to: 660, length: 0.16, wave: 'triangle' });
  else playSound({ pitch: 300 + 45 * (shows % SILENT), to: 220, length: 0.07, wave: 'triangle' });
}

export function giveFeedback(change: Change<State>): void {
  if (change.cause !== 'move') return;
  if (actionOf(change.move) === MARK) marked(cellOf(change.move), change);
  else if (change.state.refused !== undefined) refused();
  else if (change.state.fatal.length > 0) exploded();
  else dug(cellOf(change.move), change);
}
