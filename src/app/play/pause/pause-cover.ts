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

/** The figure stands in the half of the board area that is away from `watchedHeight`. */
function countDown(
  boardArea: JQuery,
  watchedHeight: number | undefined,
  signal: AbortSignal,
  onDone: () => void,
): void {
  const { top, height } = boardArea[0].getBoundingClientRect();
  const half = watchedHeight === undefined ? undefined : watchedHeight < top + height / 2 ? 'lower' : 'upper';
  const figure = el('.countdown', { 'aria-hidden': 'true', 'data-half': half }).appendTo(boardArea);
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
export function showPauses({ layout, runner, drawing, renderer }: WiredRun): () => void {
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
  duringPhase(runner, 'countdown', (signal) =>
    countDown(layout.boardArea, renderer.watchedHeight?.(), signal, () => runner.endCountdown()),
  );
  return () => (cover ? cover[0].focus() : renderer.focus());
}
