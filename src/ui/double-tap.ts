import { el } from './dom.ts';

/** A control that went away this soon after a click went away because of it. */
const SAME_ACTION = 100;

let latestClick: MouseEvent | undefined;
let clickedAt = 0;
const shield = el('.tap-shield');

addEventListener(
  'click',
  (click) => {
    [latestClick, clickedAt] = [click.detail > 0 ? click : undefined, performance.now()];
  },
  { capture: true },
);

/** Call it as a control goes from under the finger: the second half of a double tap must not hit what it uncovers. */
export function absorbSecondTap(): void {
  if (!latestClick || performance.now() - clickedAt > SAME_ACTION) return;
  // Putting it into the page anew restarts the short animation in which it is there at all.
  shield.css({ left: latestClick.clientX, top: latestClick.clientY }).appendTo(document.body);
}
