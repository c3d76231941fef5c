import { el } from './dom.ts';

/** A control that went away this soon after a click went away because of it. */
const SAME_ACTION = 100;

/** Not the event itself, which would keep its whole screen in memory. */
let latestClick: { left: number; top: number } | undefined;
let clickedAt = 0;
const shield = el('.tap-shield');

addEventListener(
  'click',
  ({ detail, clientX, clientY }) => {
    [latestClick, clickedAt] = [detail > 0 ? { left: clientX, top: clientY } : undefined, performance.now()];
  },
  { capture: true },
);

/** Call it as a control goes from under the finger: the second half of a double tap must not hit what it uncovers. */
export function absorbSecondTap(): void {
  if (!latestClick || performance.now() - clickedAt > SAME_ACTION) return;
  // Putting it into the page anew restarts the short animation in which it is there at all.
  shield.css(latestClick).appendTo(document.body);
}
