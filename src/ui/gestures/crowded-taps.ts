/**
 * Browsers make no click of a tap while another finger is on the screen, so a thumb that rests or steers would
 * leave every control dead. This makes that click. It reads touch events, which go on where a scroll has
 * cancelled the pointer events.
 */
import $ from 'jquery';
import { RESTING_TIME } from './pointer.ts';

/** In CSS pixels: about what browsers allow a finger of their own clicks. */
const CLICK_SLACK = 15;

interface Finger {
  landed: Touch;
  at: number;
  pageZoom?: number;
  isCrowded: boolean;
  /** Another finger landed after this one. */
  isJoined: boolean;
}

const fingers = new Map<number, Finger>();

const hasStrayed = ({ landed }: Finger, now: Touch): boolean =>
  Math.hypot(now.clientX - landed.clientX, now.clientY - landed.clientY) > CLICK_SLACK;

function land({ touches, changedTouches, timeStamp }: TouchEvent): void {
  const down = new Set(Array.from(touches, ({ identifier }) => identifier));
  for (const [identifier, finger] of fingers) {
    // The end of a touch is not heard once its element has left the page.
    if (!down.has(identifier)) fingers.delete(identifier);
    finger.isCrowded = finger.isJoined = true;
  }
  for (const landed of changedTouches) {
    fingers.set(landed.identifier, {
      landed,
      at: timeStamp,
      pageZoom: window.visualViewport?.scale,
      isCrowded: down.size > 1,
      isJoined: changedTouches.length > 1,
    });
  }
}

function move({ changedTouches }: TouchEvent): void {
  for (const touch of changedTouches) {
    const finger = fingers.get(touch.identifier);
    if (finger && hasStrayed(finger, touch)) fingers.delete(touch.identifier);
  }
}

function click({ target, clientX, clientY }: Touch): void {
  if ($(target).closest(':disabled, [inert]').length > 0) return;
  // A made click presses a button, a link or a switch, but does not open a field.
  if ($(target).is('input, textarea, select')) (target as HTMLElement).focus();
  if (target instanceof HTMLSelectElement) target.showPicker?.();
  target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

function lift(event: TouchEvent): void {
  // A board reads its own taps, and says so by cancelling their ends.
  const isTaken = event.defaultPrevented;
  for (const touch of event.changedTouches) {
    const finger = fingers.get(touch.identifier);
    if (!finger || touch.target !== event.target) continue;
    fingers.delete(touch.identifier);
    const hasRested = finger.isJoined && event.timeStamp - finger.at >= RESTING_TIME;
    const hasPinched = finger.pageZoom !== window.visualViewport?.scale;
    if (isTaken || !finger.isCrowded || hasRested || hasPinched || hasStrayed(finger, touch)) continue;
    // Or a browser that does make the click would press twice.
    if (event.cancelable) event.preventDefault();
    click(touch);
  }
}

export function clickCrowdedTaps(): void {
  // jQuery cannot say whether a listener is passive.
  addEventListener('touchstart', land, { passive: true });
  addEventListener('touchmove', move, { passive: true });
  addEventListener('touchend', lift, { passive: false });
}
