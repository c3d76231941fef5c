import $ from 'jquery';
import { listen, listenFirst } from '../dom/lifetimes.ts';

/** Clockwise from up: 0 up, 1 right, 2 down, 3 left. */
export type SwipeDirection = number;

export interface SwipeListener {
  /** While the finger moves, and again each time that it takes a new direction. `down` is the event with which it landed. */
  swipe(direction: SwipeDirection, down: PointerEvent): void;
  /** A finger was lifted without having swiped. */
  tap?(down: PointerEvent): void;
}

/** In CSS pixels. */
const REACH = 14;
/** How much a stroke must favour one axis. It keeps a slanting swipe from reading as a staircase. */
const CLARITY = 1.5;

interface Stroke {
  down: PointerEvent;
  x: number;
  y: number;
  direction?: SwipeDirection;
}

/** Reads swipes by finger, pen or mouse anywhere on the page, except those that start within `except`. */
export function watchSwipes(signal: AbortSignal, except: string, listener: SwipeListener): void {
  const strokes = new Map<number, Stroke>();
  /** Of the pointer that lifted last, which is the one that a click belongs to. */
  let hasSwiped = false;

  listen<PointerEvent>(document, 'pointerdown', signal, (down) => {
    if (down.button === 0 && $(down.target as Element).closest(except).length === 0) {
      strokes.set(down.pointerId, { down, x: down.clientX, y: down.clientY });
    }
  });

  listen<PointerEvent>(document, 'pointermove', signal, ({ pointerId, clientX: x, clientY: y }) => {
    const stroke = strokes.get(pointerId);
    if (!stroke) return;
    const across = Math.abs(x - stroke.x);
    const upright = Math.abs(y - stroke.y);
    const direction = across > upright ? (x > stroke.x ? 1 : 3) : y > stroke.y ? 2 : 0;
    const length = Math.max(across, upright);
    const isClear = length >= CLARITY * Math.min(across, upright);
    const isLong = length >= 2 * REACH;
    const isSwipe =
      direction !== stroke.direction && (isClear ? length >= REACH : isLong && stroke.direction === undefined);
    // The next turn is measured from where the finger stopped going the old way.
    if (isSwipe || isLong || (isClear && direction === stroke.direction)) Object.assign(stroke, { x, y });
    if (!isSwipe) return;
    stroke.direction = direction;
    listener.swipe(direction, stroke.down);
  });

  listen<PointerEvent>(document, 'pointerup pointercancel', signal, ({ type, pointerId }) => {
    const stroke = strokes.get(pointerId);
    strokes.delete(pointerId);
    hasSwiped = stroke?.direction !== undefined;
    if (type === 'pointerup' && stroke && !hasSwiped) listener.tap?.(stroke.down);
  });

  // A swipe that stays on a button must not press it. A click by keyboard has no detail.
  const swallowClick = (click: MouseEvent): void => {
    if (!hasSwiped || click.detail === 0) return;
    click.preventDefault();
    click.stopPropagation();
  };
  listenFirst(document, 'click', swallowClick, signal);
}
