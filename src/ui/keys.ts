import $ from 'jquery';
import * as v from 'valibot';
import { defineSetting } from '../platform/storage/settings.ts';
import { listen, openModals } from './dom.ts';

/** Off for players whose dictation or tremor types letters that they did not mean. */
export const letterKeysSetting = defineSetting('letterKeys', v.boolean(), true);

/** Keys meant for the game: not those for a sheet, a text field, a focused button or the browser. */
export function listenToKeys(signal: AbortSignal, listener: (event: KeyboardEvent) => void): void {
  listen<KeyboardEvent>(document, 'keydown', signal, (event) => {
    const target = $(event.target as Element);
    const isActivation = (event.key === ' ' || event.key === 'Enter') && target.is('button, a, summary');
    const isOff = /^\S$/u.test(event.key) && !letterKeysSetting.get();
    const isTaken = isOff || isActivation || target.is('input, select, textarea') || openModals().length > 0;
    if (!isTaken && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) listener(event);
  });
}
