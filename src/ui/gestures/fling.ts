import $ from 'jquery';
import { SLACK } from './pointer.ts';

/** Whether the browser itself may act on a finger that lands here: scroll a box, or move a slider. */
function isForBrowser(element: Element | null): boolean {
  if (!element || $(element).is('input')) return true;
  const { touchAction, overflowY } = getComputedStyle(element);
  if (touchAction === 'none') return false;
  return overflowY === 'auto' || overflowY === 'scroll' || isForBrowser(element.parentElement);
}

/**
 * Where `touch-action` is `none`, Chrome still makes a fling of a brisk swipe. It moves nothing, but the next tap
 * is spent on stopping it. Cancelling the touch's moves prevents that, for every gesture within `area`.
 */
export function preventUnseenFlings([area]: JQuery): void {
  let start: Touch | undefined;
  let isOurs: boolean | undefined;

  function land({ changedTouches }: TouchEvent): void {
    start = changedTouches[0];
    isOurs = undefined;
  }

  function move(event: TouchEvent): void {
    const [{ clientX, clientY }] = event.changedTouches;
    // A finger that only trembles must still click.
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) <= SLACK) return;
    start = undefined;
    isOurs ??= !isForBrowser(event.target as Element);
    if (isOurs && event.cancelable) event.preventDefault();
  }

  // jQuery cannot say whether a listener is passive.
  area.addEventListener('touchstart', land, { passive: true });
  area.addEventListener('touchmove', move, { passive: false });
}
