import { onAbort } from '../../core/signal.ts';
import { watchSize } from '../../ui/dom/lifetimes.ts';
import { duration } from '../../ui/look/motion.ts';
import type { Sheet } from '../../ui/sheets/sheet.ts';
import type { RunOnScreen } from './run-on-screen.ts';

const MARGIN = 8;

/** Moves and shrinks the board into the room that the sheet leaves. */
function fitBoardBeside(sheet: HTMLElement, { drawing, renderer }: RunOnScreen): void {
  const shown = drawing.stop().css(['shiftX', 'shiftY', 'grow']);
  drawing.css({ shiftX: 0, shiftY: 0, grow: 1 });
  const area = drawing[0].getBoundingClientRect();
  const board = renderer.board[0].getBoundingClientRect();
  const above = { width: area.width, height: Math.min(area.height, sheet.offsetTop - area.top - MARGIN) };
  const beside = { width: Math.min(area.width, sheet.offsetLeft - area.left - MARGIN), height: area.height };
  const scaleIn = (room: typeof above): number => Math.min(1, room.width / board.width, room.height / board.height);
  const room = scaleIn(above) >= scaleIn(beside) ? above : beside;
  const grow = Math.max(0.1, scaleIn(room) || 1);
  const shiftX = room.width / 2 - grow * (board.left + board.width / 2 - area.left);
  const shiftY = room.height / 2 - grow * (board.top + board.height / 2 - area.top);
  drawing.css(shown).animate({ shiftX, shiftY, grow }, duration('calm'), 'settle');
}

/** Keeps the board in sight for as long as the sheet is open. */
export function makeRoomFor({ element, signal }: Sheet, shown: RunOnScreen): void {
  const { drawing } = shown;
  for (const resized of [element, drawing]) watchSize(resized, signal, () => fitBoardBeside(element[0], shown));
  onAbort(signal, () => drawing.stop().animate({ shiftX: 0, shiftY: 0, grow: 1 }, duration('calm'), 'settle'));
}
