import './countdown.css';
import { onAbort } from '../../core/signal.ts';
import { playSound } from '../../platform/audio.ts';
import { formatNumber } from '../../platform/format.ts';
import { after, el } from '../../ui/dom.ts';
import { icon, PLAY } from '../../ui/icons.ts';
import { appear } from '../../ui/motion.ts';
import { announce } from '../../ui/toast.ts';
import { gameTexts as t } from './texts/index.ts';

const COUNT_FROM = 3;
const COUNT_LENGTH = 600;

/** Hides the board from eyes and screen readers until the signal aborts. */
export function coverBoard(layer: JQuery, signal: AbortSignal, onResume: () => void): JQuery {
  const cover = el(
    'button.pause-cover',
    { type: 'button' },
    el('span.key.primary', icon(PLAY)),
    el('strong', t.game.paused),
    el('span.soft', t.game.resumeHelp),
  );
  cover.on('click', onResume).insertAfter(layer.attr('inert', ''));
  onAbort(signal, () => {
    cover.remove();
    layer.removeAttr('inert');
  });
  return cover;
}

/** The figure stands in the half of the stage that is away from `watchedHeight`. */
export function countDown(
  stage: JQuery,
  watchedHeight: number | undefined,
  signal: AbortSignal,
  onDone: () => void,
): void {
  const { top, height } = stage[0].getBoundingClientRect();
  const half = watchedHeight === undefined ? undefined : watchedHeight < top + height / 2 ? 'lower' : 'upper';
  const figure = el('.countdown', { 'aria-hidden': 'true', 'data-half': half }).appendTo(stage);
  onAbort(signal, () => figure.remove());
  const count = (left: number): void => {
    appear(figure.text(formatNumber(left)), { grow: 1.5 });
    announce(figure.text());
    playSound({ pitch: 520, length: 0.08 });
    after(COUNT_LENGTH, signal, () => (left > 1 ? count(left - 1) : onDone()));
  };
  count(COUNT_FROM);
}
