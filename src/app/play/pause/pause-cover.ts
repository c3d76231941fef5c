import $ from 'jquery';
import { onAbort } from '../../../core/signal.ts';
import { playSound } from '../../../platform/audio.ts';
import { formatNumber } from '../../../platform/format.ts';
import { icon, PLAY } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { t } from '../../../ui/locales/index.ts';
import { appear } from '../../../ui/look/motion.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { duringPhase } from '../wiring/during-phase.ts';
import type { WiredRun } from '../wiring/run-on-screen.ts';

const COUNT_FROM = 3;
const COUNT_LENGTH = 600;

/** Hides the board from eyes and screen readers until the signal aborts. */
function coverBoard(drawing: JQuery, signal: AbortSignal, onResume: () => void): JQuery {
  const cover = el(
    'button.pause-cover',
    { type: 'button' },
    el('span.key.primary', icon(PLAY)),
    el('strong', t.game.paused),
    !hasMouse() && el('span.soft', t.game.resumeHelp),
  );
  cover.on('click', onResume).insertAfter(drawing.attr('inert', ''));
  onAbort(signal, () => {
    cover.remove();
    drawing.removeAttr('inert');
  });
  return cover;
}

/** The figure stands on the board, clear of any keys beside it, in the half that the player is not watching. */
function countDown({ layout, renderer }: WiredRun, signal: AbortSignal, onDone: () => void): void {
  const [area, board] = [layout.boardArea, renderer.board].map(([element]) => element.getBoundingClientRect());
  const middle = board.top + board.height / 2;
  const [top, bottom] = (renderer.watchedHeight?.() ?? 0) < middle ? [middle, board.bottom] : [board.top, middle];
  const inset = [top - area.top, area.right - board.right, area.bottom - bottom, board.left - area.left];
  const figure = el('.countdown', { 'aria-hidden': 'true' }).css('inset', `${inset.join('px ')}px`);
  layout.boardArea.append(figure);
  onAbort(signal, () => figure.remove());
  const count = (left: number): void => {
    appear(figure.text(formatNumber(left)), { grow: 1.5 });
    announce(figure.text());
    playSound({ pitch: 520, length: 0.08 });
    after(COUNT_LENGTH, signal, () => (left > 1 ? count(left - 1) : onDone()));
  };
  count(COUNT_FROM);
}

/** Covers the board during a pause and counts down after one. Returns the way to focus whichever is on top. */
export function showPauses(shown: WiredRun): () => void {
  const { runner, drawing, renderer } = shown;
  let cover: JQuery | undefined;
  duringPhase(runner, 'paused', (signal) => {
    const hadFocus = $.contains(drawing[0], document.activeElement as Element);
    cover = coverBoard(drawing, signal, () => runner.resume());
    if (hadFocus) cover[0].focus();
    onAbort(signal, () => {
      cover = undefined;
      if (!runner.signal.aborted) renderer.focus();
    });
  });
  duringPhase(runner, 'countdown', (signal) => countDown(shown, signal, () => runner.endCountdown()));
  return () => (cover ? cover[0].focus() : renderer.focus());
}
