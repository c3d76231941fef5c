/**
 * When a control goes from under the finger, the second half of a double tap must not press what takes its place.
 * So the control that was tapped last is watched, and a small shield covers the spot for a moment once it is gone.
 */
import { el } from '../dom/elements.ts';
import { openModals } from '../sheets/modals.ts';
import { preventUnseenFlings } from './fling.ts';

/** A dialog counts for its backdrop. */
const CONTROL = 'button, a, label, dialog, [data-hint]';

let tap: { control: Element; left: number; top: number; isShielded: boolean } | undefined;
const shield = el('.tap-shield', { popover: 'manual' });
const changes = new MutationObserver(followControl);

const nameOf = (control?: Element | null): string | null | undefined =>
  control?.getAttribute('aria-label') ?? control?.textContent;

function isGone(control: Element, modal?: Element): boolean {
  if (!control.isConnected || control.closest('[inert]') || (modal && !modal.contains(control))) return true;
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
    const successor = document.elementFromPoint?.(left, top)?.closest(CONTROL);
    if (nameOf(successor) === nameOf(control)) return void forgetTap();
    tap.isShielded = true;
  }
  // All that lies outside the top modal sheet is inert, so the shield moves in there.
  const parent = modal ?? document.body;
  if (shield[0].parentNode === parent) return;
  parent.append(shield[0]);
  // As a popover it is placed on the screen and covers the backdrop too. Before Safari 17 it is placed in the sheet.
  shield[0].showPopover?.();
  const origin = modal && !('showPopover' in shield[0]) ? modal.getBoundingClientRect() : { left: 0, top: 0 };
  shield.css({ left: left - origin.left, top: top - origin.top });
}

function watchTap({ detail, target, clientX, clientY }: MouseEvent): void {
  // A click by keyboard has no detail.
  if (detail === 0 || target === shield[0]) return;
  forgetTap();
  const control = (target as Element).closest(CONTROL);
  if (!control) return;
  tap = { control, left: clientX, top: clientY, isShielded: false };
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open', 'hidden', 'class'] });
}

function forgetIfElsewhere({ target }: PointerEvent): void {
  if (target !== shield[0] && !tap?.control.contains(target as Node)) forgetTap();
}

export function absorbSecondTaps(): void {
  addEventListener('click', watchTap, { capture: true });
  addEventListener('pointerdown', forgetIfElsewhere, { capture: true });
  addEventListener('keydown', forgetTap, { capture: true });
  shield[0].addEventListener('animationend', forgetTap);
  // Neither takes the focus, nor clicks on what is there if the shield ends before the finger lifts.
  for (const type of ['mousedown', 'touchend'])
    shield[0].addEventListener(type, (event) => event.cancelable && event.preventDefault());
  preventUnseenFlings(shield);
}
