import $ from 'jquery';
import { isSuccess, mergeResults, type Result } from '../../core/result.ts';
import { onAbort } from '../../core/signal.ts';
import { playSound } from '../../platform/audio.ts';
import { vibrate } from '../../platform/haptics.ts';
import { allResults, recentResults } from '../../platform/storage/results.ts';
import { barButton } from '../../ui/controls.ts';
import { after, openModals, watchSize } from '../../ui/dom.ts';
import { CUP } from '../../ui/icons.ts';
import { duration } from '../../ui/motion.ts';
import { announce } from '../../ui/toast.ts';
import { protectData } from '../protect-data.ts';
import { describePerformance } from '../wording.ts';
import { openResultSheet } from './result-sheet.ts';
import type { GameScreen } from './screen.ts';
import type { Table } from './table.ts';
import { gameTexts as t } from './texts/index.ts';

/** Time to see what happened, and for a finger that was still tapping to stop. */
const LOOK_TIME = 800;
const MARGIN = 8;
const FANFARE = [523, 659, 784, 1047].map((pitch, index) => ({
  pitch,
  delay: index * 0.09,
  length: 0.35,
  wave: 'triangle' as const,
}));

/** Moves and shrinks the board into the room that the sheet leaves. */
function fitBoardBeside(sheet: HTMLElement, { layer, view }: Table): void {
  const shown = layer.stop().css(['shiftX', 'shiftY', 'grow']);
  layer.css({ shiftX: 0, shiftY: 0, grow: 1 });
  const stage = layer[0].getBoundingClientRect();
  const board = view.board[0].getBoundingClientRect();
  const above = { width: stage.width, height: Math.min(stage.height, sheet.offsetTop - stage.top - MARGIN) };
  const beside = { width: Math.min(stage.width, sheet.offsetLeft - stage.left - MARGIN), height: stage.height };
  const scaleIn = (room: typeof above): number => Math.min(1, room.width / board.width, room.height / board.height);
  const room = scaleIn(above) >= scaleIn(beside) ? above : beside;
  const grow = Math.max(0.1, scaleIn(room) || 1);
  const shiftX = room.width / 2 - grow * (board.left + board.width / 2 - stage.left);
  const shiftY = room.height / 2 - grow * (board.top + board.height / 2 - stage.top);
  layer.css(shown).animate({ shiftX, shiftY, grow }, duration('calm'), 'settle');
}

export function showEnding(screen: GameScreen, table: Table, result: Result): void {
  const { root, bar } = screen.frame;
  if (result.outcome === 'won') {
    playSound(...FANFARE);
    vibrate([20, 60, 20]);
  }
  announce(`${result.outcome === 'won' ? t.result.won : t.result.lost} ${describePerformance(result)}`);

  // The sheet does not wait for a slow database: the recent results hold every record.
  let results: Result[] | undefined;
  void allResults().then((all) => {
    results = all;
  });

  const open = (): void => {
    if (root.hasClass('result-up')) return;
    const known = mergeResults([...(results ?? recentResults()).filter(({ id }) => id !== result.id), result]);
    const sheet = openResultSheet(screen, table, result, known);
    root.addClass('result-up');
    // The sheet's controls stand in for the bar's.
    const hiddenKeys = bar.children().detach();
    for (const resized of [sheet.element, table.layer])
      watchSize(resized, sheet.signal, () => fitBoardBeside(sheet.element[0], table));
    onAbort(sheet.signal, () => {
      root.removeClass('result-up');
      bar.append(hiddenKeys);
      table.layer.stop().animate({ shiftX: 0, shiftY: 0, grow: 1 }, duration('calm'), 'settle');
    });
  };

  after($.fx.off ? LOOK_TIME / 2 : LOOK_TIME, table.signal, () => {
    bar.children().slice(0, -2).remove();
    bar.prepend(barButton(t.game.result, open, CUP));
    if (openModals().length === 0) open();
    if (isSuccess(result)) protectData(table.signal);
  });
}
