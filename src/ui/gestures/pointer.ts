import { listen } from '../dom/lifetimes.ts';

/** How far a finger may stray, in CSS pixels, and still be pressing rather than dragging. */
export const SLACK = 8;
/** A finger that stays down this long while another comes is holding the phone, and taps nothing when it lifts. */
export const RESTING_TIME = 1000;
/** A click this soon after a pointer lifts belongs to that pointer. */
const CLICK_ECHO = 500;

/** Clicks without a pointer, as screen readers and voice control make them. */
export function watchBareClicks(surface: JQuery, signal: AbortSignal, onClick: (click: MouseEvent) => void): void {
  let pointedAt = Number.NEGATIVE_INFINITY;
  // On the document, as a touch's click may land on the surface though the finger lifted beside or above it.
  listen(document, 'pointerup', signal, ({ timeStamp }) => {
    pointedAt = timeStamp;
  });
  listen<MouseEvent>(surface, 'click', signal, (click) => click.timeStamp - pointedAt > CLICK_ECHO && onClick(click));
}
