import $ from 'jquery';
import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { listen } from '../dom/lifetimes.ts';
import { openModals } from '../sheets/modals.ts';
import { isUsingKeys } from './focus-ring.ts';

/** Off for players whose dictation or tremor types letters that they did not mean. */
export const letterKeysSetting = defineSetting('letterKeys', v.boolean(), true);

/** Whether the device has a mouse, and so most likely a keyboard. No text names a key or a click where it has not. */
export const hasMouse = (): boolean => matchMedia('(hover: hover)').matches;

/** True on a touch screen too, while it is being worked by a keyboard. */
export const hasKeys = (): boolean => hasMouse() || isUsingKeys();

/** Whether a text may name letter keys. */
export const namesKeys = (): boolean => hasKeys() && letterKeysSetting.get();

/** A letter key's letter, in lower case. On a keyboard with another script it is that of the same place on a US one. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  const isAscii = /^[ -~]$/.test(key);
  return (isAscii ? /^[a-z]$/i.exec(key)?.[0] : /^Key([A-Z])$/.exec(code)?.[1])?.toLowerCase();
}

/** A key's place, such as `KeyW`, whatever the layout prints on it. A keyboard on screen has no places, and goes by its letters. */
export const keyPlaceOf = (event: KeyboardEvent): string => event.code || `Key${letterOf(event)?.toUpperCase()}`;

/**
 * Keys meant for the game: not those for a sheet, a text field, a focused button or the browser. `needsLetters` is for
 * play that has no other keys, and so gets letters even where their shortcuts are off.
 */
export function listenToKeys(
  signal: AbortSignal,
  listener: (event: KeyboardEvent) => void,
  { needsLetters = false } = {},
): void {
  listen<KeyboardEvent>(document, 'keydown', signal, (event) => {
    const target = $(event.target as Element);
    const isActivation = (event.key === ' ' || event.key === 'Enter') && target.is('button, a, summary');
    const isLetter = /^\S$/u.test(event.key) || letterOf(event) !== undefined;
    const isOff = isLetter && !needsLetters && !letterKeysSetting.get();
    const isTaken = isOff || isActivation || target.is('input, select, textarea') || openModals().length > 0;
    if (!isTaken && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) listener(event);
  });
}
