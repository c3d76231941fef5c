import './gift-row.css';
import $ from 'jquery';
import { button } from '../../ui/controls/buttons.ts';
import { icon, LOCK } from '../../ui/controls/icons.ts';
import { el } from '../../ui/dom/elements.ts';
import type { Gift } from '../../ui/game/path.ts';
import { t } from '../../ui/locales/index.ts';

const REFRESH = 'gift-used';

function useKey(gift: Gift): JQuery {
  const key = button('', () => {
    gift.use();
    // One gift takes another's place.
    $('.gift .key').trigger(REFRESH);
  });
  const refresh = (): void => {
    const label = gift.isInUse() ? t.path.inUse : t.path.use;
    key.text(label).attr({ 'aria-label': `${label}: ${gift.name()}`, 'aria-pressed': String(gift.isInUse()) });
  };
  refresh();
  return key.on(REFRESH, refresh);
}

/** A gift with its picture, and the key that puts it to use once it is earned. */
export const giftRow = (gift: Gift, isEarned: boolean): JQuery =>
  el(
    '.gift',
    el('.miniature', { 'aria-hidden': 'true' }, gift.picture()),
    el('span.row-label', el('b', gift.name()), !isEarned && el('small', t.path.toEarn)),
    isEarned ? useKey(gift) : icon(LOCK),
  );
