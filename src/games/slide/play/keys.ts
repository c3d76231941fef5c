import $ from 'jquery';
import { listen } from '../../../ui/dom/lifetimes.ts';
import { keyPlaceOf, listenToKeys } from '../../../ui/input/keys.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import type { Way } from '../rules/geometry.ts';

const WAYS_BY_PLACE: Record<string, Way | undefined> = {
  KeyW: 'U',
  KeyA: 'L',
  KeyS: 'D',
  KeyD: 'R',
  KeyI: 'U',
  KeyJ: 'L',
  KeyK: 'D',
  KeyL: 'R',
};

/**
 * The way that a key in the place of WASD or IJKL points, whatever the layout prints on it. Where that is one of the
 * shared letters, Shift gives the shared command.
 */
export const letterWayOf = (event: KeyboardEvent): Way | undefined =>
  event.shiftKey ? undefined : WAYS_BY_PLACE[keyPlaceOf(event)];

/** Space is left to others while `isWanted` says no, and to a button that the keyboard has gone to. */
export function scrambleOnSpace(signal: AbortSignal, scramble: () => void, isWanted = (): boolean => true): void {
  listenToKeys(signal, (event) => {
    if (event.key !== ' ' || !isWanted()) return;
    event.preventDefault();
    if (!event.repeat) scramble();
  });
  // A clicked button would keep the focus, and the next Space would press it again.
  listen(document, 'mousedown', signal, (event) => {
    const isButton = $(event.target as Element).closest('button, summary').length > 0;
    if (isButton && openModals().length === 0) event.preventDefault();
  });
}
