import { listen } from '../dom/lifetimes.ts';
import { RESTING_TIME, SLACK } from './pointer.ts';

/** A hurried finger may stray further than others and still have tapped. */
const HURRIED_SLACK = 18;
const HURRIED_TIME = 180;
/** The speed at the end is that of the last so many milliseconds. */
const SPEED_WINDOW = 80;

export interface Vector {
  x: number;
  y: number;
}

export interface Release {
  isTap: boolean;
  /** In pixels a millisecond. */
  speed: Vector;
}

/** What follows one finger. */
export interface Drag {
  /** With the way from where it went down. */
  move(offset: Vector): void;
  /** Without a release, the browser took the finger away. */
  end(release?: Release): void;
}

interface Touch {
  id: number;
  drag: Drag;
  trail: PointerEvent[];
}

const between = (from: PointerEvent, to: PointerEvent): Vector => ({
  x: to.clientX - from.clientX,
  y: to.clientY - from.clientY,
});

function releaseOf(trail: readonly PointerEvent[], now: number): Release {
  const [first] = trail;
  const last = trail[trail.length - 1];
  const slack = now - first.timeStamp < HURRIED_TIME ? HURRIED_SLACK : SLACK;
  const isTap = trail.every((event) => Math.hypot(...Object.values(between(first, event))) <= slack);
  const recent = trail.find((event) => now - event.timeStamp <= SPEED_WINDOW) ?? last;
  const { x, y } = between(recent, last);
  const time = Math.max(1, now - recent.timeStamp);
  return { isTap, speed: { x: x / time, y: y / time } };
}

/**
 * Taps, drags and flicks by finger or mouse, one at a time. A second finger first ends the earlier one as if it
 * were lifted, so the taps of two thumbs all count, in the order in which they landed. One that was only
 * resting taps nothing.
 */
export function watchDrags(
  element: JQuery,
  signal: AbortSignal,
  begin: (event: PointerEvent) => Drag | undefined,
): void {
  let touch: Touch | undefined;

  function lift({ type, timeStamp }: PointerEvent): void {
    const lifted = touch;
    touch = undefined;
    if (!lifted) return;
    const release = releaseOf(lifted.trail, timeStamp);
    const hasRested = type === 'pointerdown' && release.isTap && timeStamp - lifted.trail[0].timeStamp >= RESTING_TIME;
    lifted.drag.end(type === 'pointercancel' || hasRested ? undefined : release);
  }

  listen<PointerEvent>(element, 'pointerdown', signal, (event) => {
    if (event.button !== 0) return;
    lift(event);
    const drag = begin(event);
    touch = drag && { id: event.pointerId, drag, trail: [event] };
  });
  // Left alone, Chrome makes a click of a tap, which delays the frame.
  listen(element, 'touchend', signal, (event) => event.cancelable && event.preventDefault());
  // On the document, as the pointer may leave the element, and what it went down on may be moved.
  listen<PointerEvent>(document, 'pointermove pointerup pointercancel', signal, (event) => {
    if (touch?.id !== event.pointerId) return;
    if (event.type === 'pointermove') {
      touch.trail.push(event);
      touch.drag.move(between(touch.trail[0], event));
    } else lift(event);
  });
}
