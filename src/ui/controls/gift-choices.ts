import './gift-choices.css';
import { el } from '../dom/elements.ts';
import { type Lock, locksOn } from '../game/gifts.ts';
import type { Gift, Path } from '../game/path.ts';
import { icon, LOCK } from './icons.ts';
import { section } from './rows.ts';

function choiceOf(gift: Gift, group: string, lock?: Lock): JQuery {
  const label = el('span.row-label', gift.name(), lock && el('small', lock.text));
  const picture = el('span', { 'aria-hidden': 'true' }, gift.picture());
  if (lock) return el('.row.gift-choice', picture, label, icon(LOCK));
  const radio = el('input', { type: 'radio', name: group })
    .prop('checked', gift.isInUse())
    .on('change', () => gift.use());
  return el('label.row.gift-choice', picture, label, radio);
}

/** A section with the usual look and the path's gifts. */
export function giftChoices<Setup, State, OwnRenderer>(
  game: string,
  heading: string,
  path: Path<Setup, State, OwnRenderer>,
  usual: Gift,
): JQuery {
  const locks = locksOn(game, path);
  const earnable = path.chapters.flatMap(({ gifts }) => gifts.map((gift) => choiceOf(gift, heading, locks.get(gift))));
  const group = section(heading, choiceOf(usual, heading), ...earnable);
  group.find('.rows').attr({ role: 'radiogroup', 'aria-label': heading });
  return group;
}
