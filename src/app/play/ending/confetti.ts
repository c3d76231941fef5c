import $ from 'jquery';
import { onAbort } from '../../../core/signal.ts';
import { playSound } from '../../../platform/audio.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { el } from '../../../ui/dom/elements.ts';
import { tween } from '../../../ui/look/motion.ts';

const LEAVES = 28;
const FLIGHT_TIME = 900;
/** In pixels over the whole flight. */
const THROW = 420;
const FALL = 380;
/** Spreads the leaves evenly without their looking arranged. */
const GOLDEN_RATIO = 1.618;
const CHIME = [1047, 1319, 1568, 2093].map((pitch, index) => ({
  pitch,
  delay: index * 0.06,
  length: 0.4,
  volume: 0.07,
}));

/** Autumn leaves burst from the middle of what was won. They take no taps. */
export function celebrate(prize: JQuery, signal: AbortSignal): void {
  playSound(...CHIME);
  vibrate([15, 40, 15, 40, 30]);
  if ($.fx.off) return;
  const { left, top, width, height } = prize[0].getBoundingClientRect();
  const leaves = Array.from({ length: LEAVES }, (_, index) => {
    const angle = Math.PI * (0.17 + (0.66 * index) / LEAVES);
    const speed = THROW * (0.55 + 0.6 * ((index * GOLDEN_RATIO) % 1));
    return {
      element: el('i'),
      across: Math.cos(angle) * speed * 0.7,
      up: Math.sin(angle) * speed,
      turns: (index % 5) - 2.2,
    };
  });
  const burst = el('.confetti', { 'aria-hidden': 'true' }, ...leaves.map(({ element }) => element))
    .css({ left: left + width / 2, top: top + height / 2 })
    .appendTo(document.body);
  const flight = tween(FLIGHT_TIME, 'linear', (share) => {
    const thrown = 1 - (1 - share) ** 2;
    for (const { element, across, up, turns } of leaves)
      element.css(
        'transform',
        `translate(${across * thrown}px,${0.5 * FALL * share ** 2 - up * thrown}px) rotate(${turns * share}turn)`,
      );
    burst.css('opacity', Math.min(1, 4 * (1 - share)));
  });
  onAbort(signal, () => burst.remove());
  void flight.promise().always(() => burst.remove());
}
