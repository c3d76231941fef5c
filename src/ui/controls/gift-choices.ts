import './gift-choices.css';
import { el } from '../dom/elements.ts';
import { type Lock, locksOn } from '../game/gifts.ts';
import type { Gift, Path } from '../game/path.ts';
import { icon, LOCK } from './icons.ts';
import { section } from './rows.ts';

/** What a game's path tells its settings. */
interface GiftSource<Setup, State, OwnRenderer> {
  path: Path<Setup, State, OwnRenderer>;
  usual: Gift;
}

function choiceOf(gift: Gift, group: string, lock?: Lock): JQuery {
  const label = el('span.row-label', gift.name(), lock && el('small', lock.text));
  const picture = el('span', { 'aria-hidden': 'true' }, gift.picture());
  if (lock) return el('.row.gift-choice', picture, label, icon(LOCK));
  const radio = el('input', { type: 'radio', name: group })
    .prop('checked', gift.isInUse())
    .on('change', () => gift.use());
  return el('label.row.gift-choice', picture, label, radio);
}

/** A section with the usual look and the path's gifts. It fills once the path has loaded, and goes where that fails. */
export function giftChoices<Setup, State, OwnRenderer>(
  game: string,
  heading: string,
  loading: Promise<GiftSource<Setup, State, OwnRenderer>>,
): JQuery {
  const group = section(heading);
  const rows = group.find('.rows').attr({ role: 'radiogroup', 'aria-label': heading });
  const fill = ({ path, usual }: Awaited<typeof loading>): void => {
    const locks = locksOn(game, path);
    const earnable = path.chapters.flatMap(({ gifts }) =>
      gifts.map((gift) => choiceOf(gift, heading, locks.get(gift))),
    );
    rows.append(choiceOf(usual, heading), earnable);
  };
  loading.then(fill, () => group.remove());
  return group;
}
