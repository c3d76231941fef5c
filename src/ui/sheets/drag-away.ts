import $ from 'jquery';
import { listen } from '../dom/lifetimes.ts';
import { SLACK } from '../gestures/pointer.ts';
import { duration } from '../look/motion.ts';

const FAR_ENOUGH = 64;

/** Lets a finger on `grip` push `panel` down and away. */
export function dragAway(panel: JQuery, grip: JQuery, signal: AbortSignal, onAway: () => void): void {
  let start: PointerEvent | undefined;
  listen<PointerEvent>(grip, 'pointerdown', signal, (event) => {
    if ($(event.target as Element).closest('button, a').length === 0) start = event;
  });
  listen<PointerEvent>(document, 'pointermove pointerup pointercancel', signal, ({ type, pointerId, clientY }) => {
    if (start?.pointerId !== pointerId) return;
    const distance = Math.max(0, clientY - start.clientY);
    if (type === 'pointermove') {
      if (distance > SLACK) panel.finish().css('shiftY', distance - SLACK);
      return;
    }
    start = undefined;
    if (type === 'pointerup' && distance > FAR_ENOUGH) onAway();
    else panel.animate({ shiftY: 0 }, duration('quick'), 'settle');
  });
}
