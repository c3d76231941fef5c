import { onAbort } from '../../../core/signal.ts';

/**
 * A phone that is held sideways has its bar under the right thumb, so the main key gets a twin for the left.
 * Keyboards and screen readers have the key itself.
 */
export function twinOf(key: JQuery, signal: AbortSignal): JQuery {
  const twin = key
    .clone()
    .removeClass('main-key own-row')
    .addClass('twin-key')
    .removeAttr('data-action')
    .attr({ 'aria-hidden': 'true', tabindex: -1 })
    .on('mousedown', (event) => event.preventDefault())
    .on('click', () => key[0].click());
  key.on('click', () => void twin.attr('aria-pressed', key.attr('aria-pressed') ?? null));
  onAbort(signal, () => twin.remove());
  return twin;
}
