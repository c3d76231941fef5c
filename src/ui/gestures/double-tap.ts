/**
 * When a control goes from under the finger, the second half of a double tap must not press what takes its place.
 * So the control that was tapped last is watched, and a small shield covers the spot for a moment once it is gone.
 */
import './double-tap.css';
import $ from 'jquery';
import { el } from '../dom/elements.ts';
import { listenFirst } from '../dom/lifetimes.ts';
import { openModals } from '../sheets/modals.ts';
import { preventUnseenFlings } from './fling.ts';

/** A dialog counts for its backdrop. */
const CONTROL = 'button, a, label, dialog, [data-hint]';

let tap: { control: Element; left: number; top: number; isShielded: boolean } | undefined;
const shield = el('.tap-shield', { popover: 'manual' });
const changes = new MutationObserver(followControl);

const nameOf = (control: Element): string => $(control).attr('aria-label') ?? $(control).text();

function isGone(control: Element, modal?: Element): boolean {
  if (!control.isConnected || $(control).closest('[inert]').length > 0 || (modal && !modal.contains(control)))
    return true;
  return control.checkVisibility?.({ visibilityProperty: true }) === false;
}

function forgetTap(): void {
  if (!tap) return;
  tap = undefined;
  changes.disconnect();
  shield.detach();
}

function followControl(): void {
  if (!tap) return;
  const { control, left, top } = tap;
  const [modal] = openModals().last();
  if (!tap.isShielded) {
    if (!isGone(control, modal)) return;
    // A control that was only drawn anew, such as the calendar's arrow, may be tapped as fast as the player likes.
    const [successor] = $(document.elementFromPoint?.(left, top) ?? []).closest(CONTROL);
    if (successor && nameOf(successor) === nameOf(control)) return void forgetTap();
    tap.isShielded = true;
  }
  // All that lies outside the top modal sheet is inert, so the shield moves in there.
  const parent = modal ?? document.body;
  if (shield[0].parentNode === parent) return;
  shield.appendTo(parent);
  // As a popover it is placed on the screen and covers the backdrop too. Before Safari 17 it is placed in the sheet.
  shield[0].showPopover?.();
  const origin = modal && !('showPopover' in shield[0]) ? modal.getBoundingClientRect() : { left: 0, top: 0 };
  shield.css({ left: left - origin.left, top: top - origin.top });
}

function watchTap({ detail, target, clientX, clientY }: MouseEvent): void {
  // A click by keyboard has no detail.
  if (detail === 0 || target === shield[0]) return;
  forgetTap();
  const [control] = $(target as Element).closest(CONTROL);
  if (!control) return;
  tap = { control, left: clientX, top: clientY, isShielded: false };
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open', 'hidden', 'class'] });
}

function forgetIfElsewhere({ target }: PointerEvent): void {
  if (target !== shield[0] && !tap?.control.contains(target as Node)) forgetTap();
}

export function absorbSecondTaps(): void {
  listenFirst(window, 'click', watchTap);
  listenFirst(window, 'pointerdown', forgetIfElsewhere);
  listenFirst(window, 'keydown', forgetTap);
  shield.on('animationend', forgetTap);
  // Neither takes the focus, nor clicks on what is there if the shield ends before the finger lifts.
  shield.on('mousedown touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  preventUnseenFlings(shield);
}
