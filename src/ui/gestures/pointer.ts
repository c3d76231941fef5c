import { listen } from '../dom.ts';

/** How far a finger may stray, in CSS pixels, and still be pressing rather than dragging. */
export const SLACK = 8;
/** A click this soon after a pointer lifts belongs to that pointer. */
const CLICK_ECHO = 500;

/** Clicks without a pointer, as screen readers and voice control make them. */
export function watchBareClicks(surface: JQuery, signal: AbortSignal, onClick: (target: Element) => void): void {
  let pointedAt = Number.NEGATIVE_INFINITY;
  listen(surface, 'pointerup click', signal, ({ type, timeStamp, target }) => {
    if (type !== 'click') pointedAt = timeStamp;
    else if (timeStamp - pointedAt > CLICK_ECHO) onClick(target as Element);
  });
}
